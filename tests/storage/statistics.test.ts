import { expect, test } from 'vitest';
import { withGame } from '../../src/storage/records/history';
import { statisticsOf } from '../../src/storage/statistics';

const game = (id, date, more = {}) => ({
  id,
  date,
  mode: 'classic',
  score: 2,
  length: 6,
  meals: 2,
  steps: 9,
  timeMs: 1000,
  end: 'edge',
  ...more,
});
const month = (...games) => games.reduce((record, each) => withGame(each)(record), undefined);

test('sums each game once, for one mode or for all', () => {
  const months = [
    month(
      game('c', 3, { end: 'self', length: 9 }),
      game('d', 4, { mode: 'rush' }),
      game('d', 4, { mode: 'rush' }),
    ),
    month(game('a', 1), game('c', 2, { end: 'left' })),
  ];
  expect(statisticsOf(months)).toMatchObject({
    meals: 6,
    timeMs: 3000,
    bestLength: 9,
    ends: [
      ['edge', 2],
      ['self', 1],
    ],
  });
  expect(statisticsOf(months, 'classic').games.map(({ id }) => id)).toEqual(['a', 'c']);
});

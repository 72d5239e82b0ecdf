import { expect, test } from 'vitest';
import { dailyRules, dailySeed } from '../../src/modes/daily.ts';
import games from '../fixtures/release-1/daily.json';

test('each date from December 2026 to January 2027 has the daily game that the first release gives it', () => {
  expect(Object.keys(games)).toHaveLength(62);
  for (const [date, game] of Object.entries(games)) {
    const day = Date.parse(date) / 86_400_000;
    expect({ seed: dailySeed(day), rules: dailyRules(day) }, date).toEqual(game);
  }
});

import { expect, test } from 'vitest';
import { TWIST_IDS } from '../../src/engine/features/twists/twists';
import { LISTED_MODE_IDS } from '../../src/modes/modes';
import { replayIn } from '../../src/replay/code';
import { playToEnd } from '../../src/replay/start';
import golden from '../fixtures/golden-v1.json';
import { endingOf } from '../support/games';

// These games are in players' tables and links. Add to the fixture, and never change what is in it.
test.each(golden.map((game) => [replayIn(game.code).mode, game]))(
  'a golden game of %s ends as it always has',
  (_, { code, ending }) => {
    expect(endingOf(playToEnd(replayIn(code)))).toEqual(ending);
  },
);

test('every mode and every twist has a golden game', () => {
  const replays = golden.map(({ code }) => replayIn(code));
  expect(new Set(replays.map(({ mode }) => mode))).toEqual(new Set(LISTED_MODE_IDS));
  expect(new Set(replays.flatMap(({ rules }) => rules.twists ?? []))).toEqual(new Set(TWIST_IDS));
});

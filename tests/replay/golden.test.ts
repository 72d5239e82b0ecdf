import { expect, test } from 'vitest';
import { MODE_IDS } from '../../src/modes/modes';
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

test('every mode has a golden game', () => {
  expect(new Set(golden.map(({ code }) => replayIn(code).mode))).toEqual(new Set(MODE_IDS));
});

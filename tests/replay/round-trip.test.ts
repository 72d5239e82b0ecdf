import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODES } from '../../src/modes/modes';
import { createEncoder, makeCode, parseCode } from '../../src/replay/code';
import { playToEnd } from '../../src/replay/start';
import { anyRules, anySeed, play, playOn, snapshot, wanderer } from '../support/games';
import { MODE_IDS } from '../support/modes';

describe.each(MODE_IDS)('%s', (mode) => {
  test('any game survives encoding, decoding and replaying', () => {
    fc.assert(
      fc.property(anyRules(mode), anySeed, anySeed, fc.nat(800), (rules, seed, habit, steps) => {
        const { game, replay } = play(rules, seed, wanderer(habit), steps, undefined, mode);
        const parsed = parseCode(makeCode(replay));
        expect(parsed).toEqual({ replay });
        expect(snapshot(playToEnd(parsed.replay))).toEqual(snapshot(game));
      }),
    );
  });

  test('a game that is saved and resumed at any step ends as the uninterrupted one does', () => {
    fc.assert(
      fc.property(anyRules(mode), anySeed, anySeed, fc.nat(400), (rules, seed, habit, savedAt) => {
        const whole = play(rules, seed, wanderer(habit), 600);
        const choose = wanderer(habit);
        const { replay } = parseCode(makeCode(play(rules, seed, choose, savedAt).replay));
        const resumed = playOn(playToEnd(replay), replay, choose, 600);
        expect(snapshot(resumed.game)).toEqual(snapshot(whole.game));
        expect(resumed.replay).toEqual(whole.replay);
      }),
    );
  });
});

test('an encoder that follows a game gives its code at every step', () => {
  const { game, replay } = play(MODES.wrap.rules(), 1, wanderer(1), 0);
  const encode = createEncoder(replay);
  playOn(game, replay, wanderer(2), 300, () => expect(parseCode(encode())).toEqual({ replay }));
  expect(replay.turns.length).toBeGreaterThan(20);
});

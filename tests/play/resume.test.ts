import { expect, test } from 'vitest';
import { MODES } from '../../src/modes/modes';
import { resumeRound } from '../../src/play/resume';
import { playToEnd } from '../../src/replay/start';
import { runToEnd } from '../../src/replay/work';
import { snapshot } from '../support/games';

const rules = { ...MODES.wrap.rules(), forgiving: true };
const turns = [100, -200, 19_900, -19_995];
const replay = { engine: 1, mode: 'zen', rules, seed: 3, steps: 20_000, turns };

test('a short game is resumed without a break, and a long one with breaks', () => {
  expect(resumeRound('a', 'own', replay, 4000).next().done).toBe(true);
  expect(resumeRound('a', 'own', replay, 20_000).next()).toEqual({ done: false, value: 32 / 20_000 });
});

test('rewinding a long race again needs no break, and gives the game and the ghost as they were', () => {
  let round = runToEnd(resumeRound('a', 'race', replay, 20_000, replay));
  for (const steps of [19_990, 19_800, 19_000]) {
    const { done, value } = resumeRound('a', 'race', round.replay, steps, replay).next();
    expect(done).toBe(true);
    round = value;
    const expected = snapshot(playToEnd({ ...replay, steps }));
    expect([snapshot(round.game), snapshot(round.ghost.game)]).toEqual([expected, expected]);
    expect(round.replay).toEqual({
      ...replay,
      steps,
      turns: turns.filter((turn) => Math.abs(turn) <= steps),
    });
  }
  const early = runToEnd(resumeRound('a', 'race', round.replay, 150, replay));
  expect(snapshot(early.game)).toEqual(snapshot(playToEnd({ ...replay, steps: 150 })));
});

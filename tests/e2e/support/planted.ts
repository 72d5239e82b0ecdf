import { featuresOf } from '../../../src/engine/features/features.ts';
import { step } from '../../../src/engine/step.ts';
import { DEFAULT_CLASSIC } from '../../../src/modes/classic.ts';
import { MODES } from '../../../src/modes/modes.ts';
import { createRound } from '../../../src/play/round.ts';
import { makeCode } from '../../../src/replay/code.ts';
import { record } from '../../../src/replay/replay.ts';
import { tour } from '../../support/games.ts';
import type { Player } from './player.ts';

/** Plays a game ahead in the engine, and opens it in the browser as that mode's unfinished game. */
export async function plantGame(
  player: Player,
  mode,
  changes,
  isThere,
  { choose = tour, realTime = false, seed = 1 } = {},
) {
  const rules = { ...MODES[mode].rules(DEFAULT_CLASSIC), ...changes };
  const round = createRound({ id: 'planted', mode, rules, features: featuresOf(rules), seed, kind: 'own' });
  while (!isThere(round.game)) {
    if (round.game.status !== 'playing') throw new Error('The game ended before it got there');
    step(round.game, [choose(round.game)]);
    record(round.replay, round.game);
  }
  const save = {
    version: 1,
    id: round.id,
    kind: 'own',
    code: makeCode(round.replay),
    savedAt: Date.now() + 1e6,
  };
  await player.open(`?mode=${mode}`, { realTime });
  await player.records({ [`save:${mode}`]: save });
  await player.reload();
  // A long game is replayed after the start.
  await player.page.waitForFunction((tick) => snake.state().tick === tick, round.game.tick, {
    polling: 50,
    timeout: 80_000,
  });
  return round;
}

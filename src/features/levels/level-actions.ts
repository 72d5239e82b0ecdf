import { createGame } from '../../engine/game';
import { LEVEL_SEED, type Level, levelIn, levelRules } from '../../modes/levels/level';
import { proofOf, replayOfProof } from '../../modes/levels/proof';
import { randomId } from '../../platform/random';
import { type Replay, startReplay } from '../../replay/replay';
import { playToEnd } from '../../replay/start';
import type { Actions } from '../../ui/model';

/** A level travels as the replay of its proof, or of no steps if it has none. */
export function shareLevel(actions: Actions, level: Level): void {
  const rules = levelRules(level);
  const replay =
    replayOfProof('custom', rules, level.proof) ?? startReplay('custom', createGame(rules, LEVEL_SEED));
  actions.share(replay, playToEnd(replay));
}

export function addLevel(actions: Actions, level: Level): void {
  const id = randomId();
  actions.storeLevel(id, level);
  actions.openSheet({ kind: 'editor', id });
}

/** Makes the level that a game was played in one of the player's own. */
export function keepLevel(actions: Actions, replay: Replay, isWon: boolean): void {
  const level = levelIn(replay.rules);
  if (level)
    addLevel(actions, { ...level, proof: isWon && replay.seed === LEVEL_SEED ? proofOf(replay) : '' });
}

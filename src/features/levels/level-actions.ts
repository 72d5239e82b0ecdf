import { createGame } from '../../engine/game';
import { type Level, levelIn, levelRules } from '../../modes/levels/level';
import { playProof, proofOf } from '../../modes/levels/proof';
import { LEVEL_SEED } from '../../modes/levels/seed';
import { randomId } from '../../platform/random';
import { type Replay, startReplay } from '../../replay/replay';
import { runLongTask } from '../../ui/long-task';
import type { Needs } from '../services';
import { shareGame } from '../sharing/share';
import { storeLevel } from './own-levels';

/** A level travels as the replay of its proof, or of no steps if it has none. */
export function shareLevel({ navigation }: Needs<'navigation'>, level: Level): void {
  const rules = levelRules(level);
  runLongTask(
    playProof('custom', rules, level.proof),
    ({ editor }) => editor.checkingProof,
    (win) => {
      const game = win?.game ?? createGame(rules, LEVEL_SEED);
      void shareGame(navigation, win?.replay ?? startReplay('custom', game), game);
    },
  );
}

export function addLevel({ store, navigation }: Needs<'store' | 'navigation'>, level: Level): void {
  const id = randomId();
  void storeLevel(store, id, level);
  navigation.open({ kind: 'editor', id });
}

/** Makes the level that a game was played in one of the player's own. */
export function keepLevel(services: Needs<'store' | 'navigation'>, replay: Replay, isWon: boolean): void {
  const level = levelIn(replay.rules);
  if (level)
    addLevel(services, { ...level, proof: isWon && replay.seed === LEVEL_SEED ? proofOf(replay) : '' });
}

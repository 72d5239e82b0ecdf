import { rulesText } from '../../engine/rules';
import { type Level, levelRules } from '../../modes/levels/level';
import { proofOf, stepsOf } from '../../modes/levels/proof';
import { MODES } from '../../modes/modes';
import { unpacedText } from '../../modes/pace';
import { askForPersistence } from '../../platform/persistence';
import type { Round } from '../../play/round';
import type { Store } from '../../storage/store';

/** With no level, it deletes. */
export function storeLevel({ levels }: Store, id: string, level: Level | undefined): Promise<boolean> {
  const savedAt = Date.now();
  askForPersistence();
  return levels.change(id, () => level && { version: 1, level, savedAt });
}

/** The player's own level that a game is being played in, if any. */
export function ownLevelOf({ levels }: Store, { mode, game }: Round): [id: string, level: Level] | undefined {
  const text = MODES[mode].isPlayerMade && unpacedText(game.rules);
  // Of two equal levels the one stored last wins. The editor stores a level just before it is tested.
  const own =
    text &&
    levels
      .entries()
      .sort(([, a], [, b]) => b.savedAt - a.savedAt)
      .find(([, { level }]) => rulesText(levelRules(level)) === text);
  return own ? [own[0], own[1].level] : undefined;
}

/** The best win of a player's own level becomes its proof. */
export async function recordProof(store: Store, round: Round): Promise<boolean> {
  const { mode, kind, game, replay } = round;
  if (!MODES[mode].isPlayerMade || game.status !== 'won' || kind !== 'own') return true;
  if (!ownLevelOf(store, round)) await store.levels.load();
  const [id, level] = ownLevelOf(store, round) ?? [];
  const isBest = level && (!level.proof || game.steps < stepsOf(level.proof));
  return id && isBest ? storeLevel(store, id, { ...level, proof: proofOf(replay) }) : true;
}

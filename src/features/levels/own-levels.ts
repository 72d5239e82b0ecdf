import { rulesText } from '../../engine/rules';
import { type Level, levelRules } from '../../modes/levels/level';
import { proofOf, stepsOf } from '../../modes/levels/proof';
import { unpacedText } from '../../modes/pace';
import { askForPersistence } from '../../platform/persistence';
import type { Round } from '../../play/round';
import { makeCode } from '../../replay/code';
import { withOutcome } from '../../storage/levels';
import type { Store } from '../../storage/store';

/** With no level, it deletes. */
export function storeLevel({ levels }: Store, id: string, level: Level | undefined): Promise<boolean> {
  const savedAt = Date.now();
  askForPersistence();
  return levels.change(id, () => level && { version: 1, level, savedAt });
}

/** The player's own level that a game is being played in, if any. */
export function ownLevelOf({ levels }: Store, { mode, game }: Round): [id: string, level: Level] | undefined {
  const text = mode === 'custom' && unpacedText(game.rules);
  // Of two alike it is the one stored last, and a test stores its level first.
  const own =
    text &&
    levels
      .entries()
      .sort(([, a], [, b]) => b.savedAt - a.savedAt)
      .find(([, { level }]) => rulesText(levelRules(level)) === text);
  return own ? [own[0], own[1].level] : undefined;
}

/** A campaign level's win is progress. The best win of a player's own level becomes its proof. */
export async function fileLevelWin(store: Store, round: Round): Promise<boolean> {
  const { mode, kind, game, replay } = round;
  if (game.status !== 'won' || kind !== 'own') return true;
  if (mode === 'campaign')
    return store.campaign.change('', withOutcome(game.level, { steps: game.steps, code: makeCode(replay) }));
  if (mode === 'custom' && !ownLevelOf(store, round)) await store.levels.load();
  const [id, level] = ownLevelOf(store, round) ?? [];
  const isBest = level && (!level.proof || game.steps < stepsOf(level.proof));
  return id && isBest ? storeLevel(store, id, { ...level, proof: proofOf(replay) }) : true;
}

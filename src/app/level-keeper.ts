import { rulesText } from '../engine/rules';
import { type Level, levelRules } from '../modes/levels/level';
import { proofOf, stepsOf } from '../modes/levels/proof';
import type { Round } from '../play/round';
import { makeCode } from '../replay/code';
import { withOutcome } from '../storage/levels';
import type { Library } from '../storage/library';

/** With no level, it deletes. */
export function storeLevel({ levels }: Library, id: string, level: Level | undefined): void {
  const savedAt = Date.now();
  void levels.change(id, () => level && { version: 1, level, savedAt });
}

/** The player's own level that a game is being played in, if any. */
export function ownLevelOf(
  { levels }: Library,
  { mode, game }: Round,
): [id: string, level: Level] | undefined {
  const text = mode === 'custom' && rulesText(game.rules);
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
export function fileLevelWin(library: Library, round: Round): void {
  const { mode, kind, game, replay } = round;
  if (game.status !== 'won' || kind !== 'own') return;
  if (mode === 'campaign')
    void library.campaign.change('', withOutcome(game.level, { steps: game.steps, code: makeCode(replay) }));
  const [id, level] = ownLevelOf(library, round) ?? [];
  if (id && level && (!level.proof || game.steps < stepsOf(level.proof)))
    storeLevel(library, id, { ...level, proof: proofOf(replay) });
}

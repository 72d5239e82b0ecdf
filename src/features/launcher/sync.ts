import { MODES, type ModeId } from '../../modes/modes';
import type { Session } from '../../play/session';
import type { SettingsStore } from '../../storage/settings-store';
import type { Store } from '../../storage/store';
import { roundFrom } from '../saves/saved-round';
import type { Launcher } from './launcher';
import { hasCurrentRules, newRound } from './new-round';

/**
 * The game on the board may be stale: it opened from a local copy, another tab has played it on, or the day has
 * changed. Once the stored data is read and `wanted` gives the mode, that data wins, unless play has begun.
 */
export async function syncBoard(
  solo: Session,
  { store, settings, launcher }: { store: Store; settings: SettingsStore; launcher: Launcher },
  wanted: Promise<ModeId>,
): Promise<void> {
  const shown = solo.round();
  const { steps } = shown.game;
  const mode = await wanted;
  const isResting = solo.boardScreen() === 'ready' || solo.boardScreen() === 'paused';
  if (solo.round() !== shown || shown.game.steps !== steps || !isResting) return;

  const save = store.saves.get(mode);
  const isSameGame = save?.id === shown.id;
  // A game from a link, a race, a practice or a player's level was chosen, whatever else is stored.
  if (!isSameGame && (shown.kind !== 'own' || MODES[shown.mode].isPlayerMade)) return;

  const saved = roundFrom(save);
  const isUnplayed = steps === 0 && shown.kind === 'own';
  const isOutdated = isUnplayed
    ? mode !== shown.mode || !hasCurrentRules(shown, settings.current())
    : save && !save.code;
  if (saved && (!isSameGame || saved.game.steps > steps)) solo.load(saved);
  else if (isOutdated) solo.load(newRound(mode, settings.current(), launcher.link().seed));
}

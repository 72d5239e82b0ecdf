import type { Core } from '../../app/core';
import { hasTodaysRules, newRound } from '../../app/new-round';
import type { ModeId } from '../../modes/modes';
import type { Autosave } from './autosave';
import { roundFrom } from './saved-round';

/**
 * The game on the board may be stale: it opened from the mirror, another tab has played it on, or the day
 * has changed. Once `loaded`, the stored data wins, unless play has begun in the meantime.
 */
export async function catchUp(
  core: Core,
  autosave: Autosave,
  loaded: Promise<unknown>,
  modeOf: () => ModeId,
): Promise<void> {
  const { solo: session, preferences, link } = core;
  const shown = session.round();
  const { steps } = shown.game;
  await loaded;
  const isResting = session.boardScreen() === 'ready' || session.boardScreen() === 'paused';
  if (session.round() !== shown || shown.game.steps !== steps || !isResting) return;

  const settings = preferences.current();
  const mode = modeOf();
  const save = autosave.latest(mode);
  const isSameGame = save?.id === shown.id;
  const isUnplayed = steps === 0 && shown.kind === 'own';
  // A game from a link, a race or a practice is the player's choice, whatever else is stored.
  if (!isSameGame && (shown.kind !== 'own' || shown.mode === 'custom')) return;

  const saved = roundFrom(save);
  if (saved && (!isSameGame || saved.game.steps > steps)) session.load(saved);
  else if (isUnplayed ? mode !== shown.mode || !hasTodaysRules(shown, settings) : save && !save.code) {
    session.load(newRound(mode, settings, link.seed));
  }
}

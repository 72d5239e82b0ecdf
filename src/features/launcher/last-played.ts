import { isListedMode } from '../modes/modes';
import type { Core } from './core';
import { levelAfter } from './new-round';

/** Notes the mode and the level that the player is in, for the game to open there next time. */
export function noteWhereabouts({ solo: session, preferences }: Core): void {
  const round = session.round();
  const { mode, kind } = round;
  const screen = session.screen();
  const settings = preferences.current();
  if (screen === 'running' && isListedMode(mode) && mode !== settings.mode) preferences.change({ mode });

  if (screen === 'running' && settings.inVersus) preferences.change({ inVersus: false });

  const inCustom = mode === 'custom' && ['running', 'paused'].includes(session.boardScreen());
  if (inCustom !== settings.inCustom) preferences.change({ inCustom });

  // Only play moves the campaign on: a board that merely opened may be older than what is stored.
  if (mode !== 'campaign' || kind !== 'own' || screen === 'menu' || screen === 'ready') return;
  if (levelAfter(round) !== settings.level) preferences.change({ level: levelAfter(round) });
}

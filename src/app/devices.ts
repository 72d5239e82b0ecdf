import { DIRECTIONS, type Direction } from '../engine/direction';
import { listenToDpad } from '../input/dpad';
import { intentOf, listenToKeys } from '../input/keyboard';
import { listenToSwipes } from '../input/swipes';
import { onAway } from '../platform/lifecycle';
import type { Intent, IntentListener } from '../play/intent';
import { toBoard } from '../render/view';
import type { Settings } from '../storage/settings';
import type { Core } from './core';

/** CSS pixels that a finger travels before the snake turns. */
export const SWIPE_DISTANCE: Readonly<Record<Settings['swipe'], number>> = { low: 26, medium: 15, high: 9 };
/** A swipe that was too short and too late must not count as a tap that clears the result. */
export const RESULT_HOLD_MS = 700;

/** The player's own keys and scheme, which come with the rest of the app. */
export interface Steering {
  intentOf: typeof intentOf;
  onKey: IntentListener;
}

/** Every device feeds the session's one queue. Directions arrive as the screen's and leave as the board's. */
export function sendIntent({ session, stage }: Core, intent: Intent): void {
  const isDirection = DIRECTIONS.includes(intent as Direction);
  session.handle(isDirection ? toBoard(stage.view(), intent as Direction) : intent, performance.now());
}

export function connectControls(core: Core): void {
  const { page, session, preferences } = core;
  const send = (intent: Intent): void => sendIntent(core, intent);
  let stoppedAt = Number.NEGATIVE_INFINITY;

  listenToKeys(
    (press) => (core.steering?.intentOf ?? intentOf)(press),
    (intent) => (core.steering?.onKey ?? send)(intent),
  );
  listenToDpad(page.dpad, send);
  listenToSwipes({
    surface: page.app,
    board: page.canvas,
    distance: () => SWIPE_DISTANCE[preferences.current().swipe],
    onSwipe: (way) => preferences.current().scheme === 'directions' && send(way),
    onTap: () =>
      preferences.current().scheme !== 'oneSwitch' &&
      (session.screen() === 'ready' || performance.now() - stoppedAt > RESULT_HOLD_MS) &&
      send('confirm'),
  });
  onAway(() => send('interrupt'));

  for (const [button, intent] of [
    [page.pauseButton, 'togglePause'],
    [page.menuButton, 'menu'],
    [page.rewindButton, 'rewind'],
  ] as const) {
    button.addEventListener('click', () => send(intent));
    // A clicked button that kept the focus would take the next Space for itself.
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }
  // Browsers make no click of a second finger's tap, and one thumb may be resting on the d-pad.
  page.pauseButton.addEventListener('pointerup', ({ isPrimary }) => isPrimary || send('interrupt'));

  session.listen(({ type }) => {
    if (type !== 'screen') return;
    const screen = session.screen();
    if (screen === 'running') (document.activeElement as HTMLElement | null)?.blur();
    if (screen === 'over' || screen === 'won') stoppedAt = performance.now();
  });
}

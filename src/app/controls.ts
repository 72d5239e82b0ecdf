import { DIRECTIONS, type Direction } from '../engine/direction';
import { listenToDpad } from '../input/dpad';
import { listenToKeys } from '../input/keyboard';
import { listenToSwipes } from '../input/swipes';
import { onAway } from '../platform/lifecycle';
import type { Intent } from '../play/intent';
import { toBoard } from '../render/view';
import type { Settings } from '../storage/settings';
import type { Core } from './core';

/** CSS pixels that a finger travels before the snake turns. */
const SWIPE_DISTANCE: Readonly<Record<Settings['swipe'], number>> = { low: 26, medium: 15, high: 9 };
/** A swipe that was too short and too late must not count as a tap that clears the result. */
const RESULT_HOLD_MS = 700;

/** Every device feeds the session's one queue. Directions arrive as the screen's and leave as the board's. */
export function connectControls({ page, session, stage, preferences }: Core): void {
  let stoppedAt = Number.NEGATIVE_INFINITY;

  function send(intent: Intent): void {
    const isDirection = DIRECTIONS.includes(intent as Direction);
    session.handle(isDirection ? toBoard(stage.view(), intent as Direction) : intent, performance.now());
  }

  listenToKeys(send);
  listenToDpad(page.dpad, send);
  listenToSwipes({
    surface: page.app,
    board: page.canvas,
    distance: () => SWIPE_DISTANCE[preferences.current().swipe],
    onSwipe: send,
    onTap: () =>
      (session.screen() === 'ready' || performance.now() - stoppedAt > RESULT_HOLD_MS) && send('confirm'),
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

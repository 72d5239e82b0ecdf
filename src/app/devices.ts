import { listenToDpad } from '../input/dpad';
import { listenToKeys } from '../input/keyboard';
import type { Router } from '../input/router';
import { listenToSwipes } from '../input/swipes';
import { onAway } from '../platform/lifecycle';
import type { Intent } from '../play/intent';
import type { SettingsStore } from '../storage/settings-store';
import type { Page } from '../ui/page';

/** CSS pixels that a finger travels before the snake turns. */
const SWIPE_DISTANCE = { low: 26, medium: 15, high: 9 };

/** Sends keys, swipes, the d-pad and the HUD's buttons to the router. Gamepads come with the deferred code. */
export function connectDevices(page: Page, router: Router, settings: SettingsStore): void {
  const press = (intent: Intent): void => router.route(intent, 'button');
  listenToKeys(router.keys, (intent) => router.route(intent, 'keys'));
  listenToDpad(page.dpad, press);
  listenToSwipes({
    surface: page.app,
    board: page.canvas,
    distance: () => SWIPE_DISTANCE[settings.current().swipe],
    onSwipe: router.routeSwipe,
    onTap: () => router.route('confirm', 'touch'),
  });
  onAway(() => press('interrupt'));

  for (const [button, intent] of [
    [page.pauseButton, 'togglePause'],
    [page.menuButton, 'menu'],
    [page.rewindButton, 'rewind'],
  ] as const) {
    button.addEventListener('click', () => press(intent));
    // A clicked button that kept the focus would take the next Space for itself.
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }
  // Browsers make no click of a second finger's tap, and one thumb may be resting on the d-pad.
  page.pauseButton.addEventListener('pointerup', ({ isPrimary }) => isPrimary || press('interrupt'));
}

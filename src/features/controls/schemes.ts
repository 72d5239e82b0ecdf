import { RESULT_HOLD_MS, sendIntent } from '../../app/controls';
import type { Core } from '../../app/core';
import { schemeOf } from '../../app/steering/scheme';
import { rotate } from '../../engine/direction';
import { playerOf } from '../../engine/state';
import { listenToPads } from '../../input/gamepads';
import { intentWith, readKeys } from '../../input/key-map';
import type { Intent } from '../../play/intent';
import type { Settings } from '../../storage/settings';
import { padListener } from './gamepad';
import { startHints } from './hints';
import { startOneSwitch } from './one-switch';
import { createTurnButtons } from './turn-buttons';

/** Quarter turns clockwise, with two buttons. */
const TURNS: Partial<Record<Intent, number>> = { left: -1, up: 0, right: 1 };
const CONTROLS = 'button, a, label, input, select, dialog:not(.panel)';

/** A panel too tall for the screen keeps its touches, to scroll by. */
function belongsToPage(target: Element): boolean {
  const panel = target.closest('.panel');
  return target.closest(CONTROLS) !== null || (panel !== null && panel.scrollHeight > panel.clientHeight);
}

/** Reads keys, touches and pads by the player's own keys and scheme. */
export function startSteering(core: Core): void {
  const { page, session, preferences } = core;
  const scheme = (): Settings['scheme'] => schemeOf(core);
  let stoppedAt = Number.NEGATIVE_INFINITY;
  const hasStopped = (): boolean => session.screen() === 'over' || session.screen() === 'won';
  const isResultFresh = (): boolean => hasStopped() && performance.now() - stoppedAt <= RESULT_HOLD_MS;
  const oneSwitch = startOneSwitch(core, isResultFresh);
  const refreshHint = startHints(core);
  const showButtons = createTurnButtons(page, turn);

  function turn(quarters: number): void {
    const { game, queue } = session.round();
    // Neither button means straight on, which is how most games want to begin.
    if (session.screen() === 'ready' && !game.rules.stepwise) session.handle('confirm');
    else session.handle(rotate(queue.at(-1) ?? playerOf(game).heading, quarters), performance.now());
  }

  function send(intent: Intent): void {
    const quarters = TURNS[intent];
    if (scheme() === 'oneSwitch' && (intent === 'action' || intent === 'confirm')) oneSwitch.press();
    else if (scheme() === 'twoButtons' && quarters !== undefined) turn(quarters);
    else if (scheme() !== 'twoButtons' || intent !== 'down') sendIntent(core, intent);
  }

  function dress(): void {
    page.app.dataset.scheme = scheme();
    showButtons(scheme() === 'twoButtons', session.round().game.rules.stepwise === true);
  }

  core.steering = {
    intentOf: (press) => intentWith(readKeys(preferences.current().keys), press),
    onKey: send,
  };
  page.app.addEventListener('pointerdown', ({ button, target, clientX }) => {
    if (button !== 0 || belongsToPage(target as Element)) return;
    if (scheme() === 'oneSwitch') oneSwitch.press();
    else if (scheme() === 'twoButtons') turn(clientX < window.innerWidth / 2 ? -1 : 1);
  });
  window.addEventListener('pointerup', oneSwitch.release);
  window.addEventListener('pointercancel', oneSwitch.release);
  window.addEventListener('keyup', ({ key }) => (key === ' ' || key === 'Enter') && oneSwitch.release());
  // The result's buttons appear under a finger that was still steering.
  page.screens.addEventListener(
    'click',
    (event) => scheme() !== 'directions' && isResultFresh() && event.stopPropagation(),
    true,
  );
  // A long touch is a hold, not a call for the browser's menu.
  page.canvas.addEventListener('contextmenu', (event) => scheme() !== 'directions' && event.preventDefault());

  session.listen(({ type }) => {
    if (type !== 'screen') return;
    if (hasStopped()) stoppedAt = performance.now();
    dress();
  });
  preferences.listen(dress);
  dress();
  listenToPads(padListener(core, { send, isResultFresh, onRelease: oneSwitch.release, onPlug: refreshHint }));
}

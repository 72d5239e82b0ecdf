import type { Core } from '../../app/core';
import type { PadControl, PadEvent } from '../../input/gamepads';
import type { Intent, IntentListener } from '../../play/intent';
import { isArrow, showPadFocus, workModal, workPanel } from '../../ui/focus/gamepad-focus';

interface PadWiring {
  send: IntentListener;
  isResultFresh(): boolean;
  /** Of A, which may be the one switch. */
  onRelease(): void;
  onPlug(): void;
}

/** Every pad plays the one snake, and works whatever lies on top of the board. */
export function padListener(
  { page, session, preferences }: Core,
  wiring: PadWiring,
): (event: PadEvent) => void {
  function intentOf(control: PadControl): Intent | undefined {
    const hasTwoButtons = preferences.current().scheme === 'twoButtons';
    const screen = session.screen();
    if (isArrow(control)) return control;
    const intents: Record<typeof control, Intent | undefined> = {
      a: 'confirm',
      b: screen === 'paused' ? 'togglePause' : undefined,
      x: 'rewind',
      y: 'describe',
      leftShoulder: hasTwoButtons ? 'left' : undefined,
      rightShoulder: hasTwoButtons ? 'right' : undefined,
      select: 'menu',
      start: screen === 'running' ? 'togglePause' : 'confirm',
    };
    return intents[control];
  }

  return (event) => {
    if (event.type === 'unplugged') session.handle('interrupt');
    if (event.type === 'unplugged' || event.type === 'connected') return wiring.onPlug();
    const { type, control } = event;
    if (type === 'release') return control === 'a' ? wiring.onRelease() : undefined;
    if (wiring.isResultFresh()) return;
    showPadFocus();
    if (type === 'repeat' && control !== 'x') {
      // Only in menus: a direction that is still held from the game must not wander over its result.
      if (isArrow(control)) workModal(control);
    } else if (!workModal(control) && !workPanel(control, page.screens)) {
      const intent = intentOf(control);
      if (intent) wiring.send(intent);
    }
  };
}

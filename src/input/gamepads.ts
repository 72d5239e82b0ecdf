import { signal } from '@preact/signals-core';
import type { Direction } from '../play/intent';
import { stickDirection } from './stick';

/** Their places in the standard mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** The d-pad and the left stick are the same four controls. */
export type PadControl = keyof typeof BUTTONS;

/** `pad` is the browser's index, which a pad keeps for as long as it is connected. */
export type PadEvent =
  | { type: 'press' | 'repeat' | 'release'; pad: number; control: PadControl }
  | { type: 'connected'; pad: number }
  | { type: 'unplugged'; pad: number };

interface PadState {
  stick: Direction | undefined;
  /** What is held, and when it repeats next. */
  held: Map<PadControl, number>;
}

/** Pads send no events. Asking between frames catches a quick press, and has it in before the next step. */
const POLL_MS = 6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

export const padCount = signal(0);

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Missing on plain HTTP in some browsers, and forbidden in some frames.
    return [];
  }
}

function changesOf({ index: pad, axes, buttons }: Gamepad, state: PadState, now: number): PadEvent[] {
  const events: PadEvent[] = [];
  state.stick = stickDirection(axes[0] ?? 0, axes[1] ?? 0, state.stick);
  for (const control of Object.keys(BUTTONS) as PadControl[]) {
    const repeatsAt = state.held.get(control);
    if (!buttons[BUTTONS[control]]?.pressed && state.stick !== control) {
      if (state.held.delete(control)) events.push({ type: 'release', pad, control });
    } else if (repeatsAt === undefined || now >= repeatsAt) {
      state.held.set(control, now + (repeatsAt === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      events.push({ type: repeatsAt === undefined ? 'press' : 'repeat', pad, control });
    }
  }
  return events;
}

/** It polls only while a pad is connected and the page is in view. */
export function listenToPads(onEvent: (event: PadEvent) => void): void {
  const states = new Map<number, PadState>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    const pads = connectedPads();
    const events: PadEvent[] = [];
    padCount.value = pads.length;
    clearTimeout(timer);
    if (pads.length > 0 && !document.hidden) timer = setTimeout(poll, POLL_MS);
    for (const pad of states.keys()) {
      if (pads.some(({ index }) => index === pad)) continue;
      states.delete(pad);
      events.push({ type: 'unplugged', pad });
    }
    for (const pad of pads) {
      if (!states.has(pad.index)) {
        states.set(pad.index, { stick: undefined, held: new Map() });
        events.push({ type: 'connected', pad: pad.index });
      }
      events.push(...changesOf(pad, states.get(pad.index) as PadState, performance.now()));
    }
    for (const event of events) onEvent(event);
  }

  window.addEventListener('gamepadconnected', poll);
  window.addEventListener('gamepaddisconnected', poll);
  document.addEventListener('visibilitychange', poll);
  poll();
}

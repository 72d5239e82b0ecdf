import type { Direction, IntentListener } from '../play/intent';

/** Of the pad's half width: a thumb on the very middle means nothing. */
const DEAD_ZONE = 0.16;
/** A sliding thumb must be this clearly in the next quarter, so one that rests on a border does not flutter. */
const SLIDE_BIAS = 1.25;

/** The whole pad is four wedges, so a thumb that misses a button still steers. */
function directionAt(pad: HTMLElement, { clientX, clientY }: PointerEvent, bias: number): Direction | null {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const x = ((clientX - left) / width) * 2 - 1;
  const y = ((clientY - top) / height) * 2 - 1;
  if (Math.hypot(x, y) < DEAD_ZONE) return null;
  if (Math.abs(x) >= Math.abs(y) * bias) return x > 0 ? 'right' : 'left';
  if (Math.abs(y) >= Math.abs(x) * bias) return y > 0 ? 'down' : 'up';
  return null;
}

function buttonDirection({ target }: Event): Direction | undefined {
  const button = target instanceof Element ? target.closest<HTMLElement>('[data-direction]') : null;
  return button?.dataset.direction as Direction | undefined;
}

export function listenToDpad(pad: HTMLElement, onIntent: IntentListener): void {
  const thumbs = new Map<number, Direction | null>();

  function showPressed(): void {
    pad.dataset.pressed = [...thumbs.values()].join(' ');
  }

  function press(pointerId: number, direction: Direction | null): void {
    thumbs.set(pointerId, direction);
    if (direction) onIntent(direction);
    showPressed();
  }

  function release({ pointerId }: PointerEvent): void {
    if (thumbs.delete(pointerId)) showPressed();
  }

  pad.addEventListener('pointerdown', (event) => {
    if (event.button === 0) press(event.pointerId, buttonDirection(event) ?? directionAt(pad, event, 1));
  });
  window.addEventListener('pointermove', (event) => {
    if (!thumbs.has(event.pointerId)) return;
    const direction = directionAt(pad, event, SLIDE_BIAS);
    if (direction && direction !== thumbs.get(event.pointerId)) press(event.pointerId, direction);
  });
  window.addEventListener('pointerup', release);
  window.addEventListener('pointercancel', release);

  // A screen reader or a switch presses a button with a click that no pointer made.
  pad.addEventListener('click', (event) => {
    const direction = buttonDirection(event);
    if (direction && event.detail === 0) onIntent(direction);
  });
  // No double-tap zoom, selection, long-press menu or stolen focus.
  for (const type of ['touchstart', 'mousedown', 'contextmenu']) {
    pad.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

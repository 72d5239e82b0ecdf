import Hammer from 'hammerjs';
import type { Direction } from '../play/intent';
import { followStroke, type Stroke, startStroke } from './stroke';

export interface SwipeOptions {
  /** Swipes may begin anywhere on it but on a control. */
  surface: HTMLElement;
  board: HTMLElement;
  /** CSS pixels that a finger travels before it turns the snake. */
  distance(): number;
  /** `start` is the event with which that finger came down. */
  onSwipe(direction: Direction, start: PointerEvent): void;
  onTap(): void;
}

const CONTROLS = 'button, a, input, dialog, [data-dpad]';
/** Safari goes back on a swipe that begins this near a side, unless the touch is cancelled. */
const EDGE_PX = 28;
/** A thumb that has been resting on the board is not tapping when it lifts. */
const LONGEST_TAP_MS = 600;

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest(CONTROLS) !== null;
}

function preventBackSwipe(event: TouchEvent): void {
  const x = event.changedTouches[0]?.clientX ?? EDGE_PX;
  const isAtEdge = x < EDGE_PX || x > window.innerWidth - EDGE_PX;
  if (isAtEdge && event.cancelable && !isOnControl(event)) event.preventDefault();
}

export function listenToSwipes({ surface, board, distance, onSwipe, onTap }: SwipeOptions): void {
  // Hammer's own deltas follow the centre of all fingers, which a resting thumb would halve.
  const strokes = new Map<number, Stroke & { start: PointerEvent }>();
  const hammer = new Hammer.Manager(surface, { inputClass: Hammer.PointerEventInput });
  hammer.add(new Hammer.Pan({ direction: Hammer.DIRECTION_ALL, pointers: 0, threshold: 0 }));

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const stroke = strokes.get(pointerId);
    const direction = stroke && followStroke(stroke, clientX, clientY, distance());
    if (direction) onSwipe(direction, stroke.start);
  }

  hammer.on('pan', ({ srcEvent }) => {
    if (srcEvent.type !== 'pointermove') return;
    // A quick corner can fall between two frames; the browser keeps the points that it merged.
    const event = srcEvent as PointerEvent;
    const points = event.getCoalescedEvents?.() ?? [];
    for (const point of points.length > 0 ? points : [event]) follow(point);
  });

  hammer.on('hammer.input', ({ srcEvent, eventType }) => {
    const event = srcEvent as PointerEvent;
    if (eventType === Hammer.INPUT_MOVE) return;
    if (eventType === Hammer.INPUT_START) {
      if (!isOnControl(event))
        strokes.set(event.pointerId, { ...startStroke(event.clientX, event.clientY), start: event });
      return;
    }
    if (event.type === 'pointerup') {
      follow(event);
      const stroke = strokes.get(event.pointerId);
      const isTap = stroke?.direction === null && event.timeStamp - stroke.start.timeStamp < LONGEST_TAP_MS;
      if (isTap && event.target === board && !stroke.start.defaultPrevented) onTap();
    }
    strokes.delete(event.pointerId);
  });

  // Left to the browser, a quick swipe becomes a fling, and the next tap on a button only stops that.
  surface.addEventListener(
    'touchmove',
    (event) => event.cancelable && !isOnControl(event) && event.preventDefault(),
    { passive: false },
  );
  surface.addEventListener('touchstart', preventBackSwipe, { passive: false });
}

import type { Direction } from '../play/intent';
import { followStroke, type Stroke, startStroke } from './stroke';

/** Several people at one device. Each is known by their number, from 0. */
export type SharedListener = (person: number, direction: Direction) => void;

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];

/** By place, in the order of `WAYS`. */
export const KEY_SETS: readonly { label: string; codes: string[] }[] = [
  { label: 'W A S D', codes: ['KeyW', 'KeyA', 'KeyS', 'KeyD'] },
  { label: '↑ ← ↓ →', codes: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'] },
  { label: 'I J K L', codes: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'] },
  { label: 'T F G H', codes: ['KeyT', 'KeyF', 'KeyG', 'KeyH'] },
];

export function sharedKey({
  code,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): [person: number, Direction] | undefined {
  const person = KEY_SETS.findIndex(({ codes }) => codes.includes(code));
  const way = WAYS[KEY_SETS[person]?.codes.indexOf(code) ?? -1];
  return way && !ctrlKey && !metaKey && !altKey ? [person, way] : undefined;
}

export interface HalvesOptions {
  board: HTMLElement;
  distance(): number;
  onSwipe: SharedListener;
  onTap(): void;
  /** Aborting it ends the listening. */
  signal: AbortSignal;
}

/** Two people at opposite ends. A finger belongs to the half that it came down in, wherever it then goes. */
export function listenToHalves({ board, distance, onSwipe, onTap, signal }: HalvesOptions): void {
  const strokes = new Map<number, Stroke & { person: number }>();

  function begin(event: PointerEvent): void {
    if ((event.target as Element).closest('button, a, input, dialog')) return;
    // Or the swipe would steer the first snake as well.
    event.stopPropagation();
    const { x, y, width, height } = board.getBoundingClientRect();
    const isUpright = window.innerHeight > window.innerWidth;
    const person = Number(isUpright ? event.clientY > y + height / 2 : event.clientX > x + width / 2);
    strokes.set(event.pointerId, { ...startStroke(event.clientX, event.clientY), person });
  }

  function follow(event: PointerEvent): void {
    const stroke = strokes.get(event.pointerId);
    if (!stroke) return;
    const points = event.getCoalescedEvents?.() ?? [];
    for (const { clientX, clientY } of points.length > 0 ? points : [event]) {
      const direction = followStroke(stroke, clientX, clientY, distance());
      if (direction) onSwipe(stroke.person, direction);
    }
  }

  function end(event: PointerEvent): void {
    if (event.type === 'pointerup') follow(event);
    if (event.type === 'pointerup' && strokes.get(event.pointerId)?.direction === null) onTap();
    strokes.delete(event.pointerId);
  }

  const options = { capture: true, signal };
  window.addEventListener('pointerdown', begin, options);
  window.addEventListener('pointermove', follow, options);
  window.addEventListener('pointerup', end, options);
  window.addEventListener('pointercancel', end, options);
}

import type { Direction } from '../play/intent';

/** One finger on the glass. The anchor trails the finger, so a corner is measured from the corner. */
export interface Stroke {
  anchorX: number;
  anchorY: number;
  direction: Direction | null;
}

/** How much more sideways than onward a finger must go to turn. A diagonal drag would zigzag without it. */
const TURN_BIAS = 1.4;
/** Smaller movements are mostly the sensor's noise, and say little about the finger's way. */
const SETTLE_PX = 4;

export function startStroke(x: number, y: number): Stroke {
  return { anchorX: x, anchorY: y, direction: null };
}

export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

function isGoingOn(direction: Direction, dx: number, dy: number): boolean {
  const onward = { up: -dy, right: dx, down: dy, left: -dx }[direction];
  const sideways = Math.abs(direction === 'up' || direction === 'down' ? dx : dy);
  return onward >= SETTLE_PX && onward * TURN_BIAS >= sideways;
}

/** Follows the finger to a new point, and gives a direction when it has gone `distance` a new way. */
export function followStroke(stroke: Stroke, x: number, y: number, distance: number): Direction | null {
  const dx = x - stroke.anchorX;
  const dy = y - stroke.anchorY;
  const goesOn = stroke.direction !== null && isGoingOn(stroke.direction, dx, dy);
  if (!goesOn && Math.max(Math.abs(dx), Math.abs(dy)) < distance) return null;
  stroke.anchorX = x;
  stroke.anchorY = y;
  if (goesOn) return null;
  stroke.direction = directionOf(dx, dy);
  return stroke.direction;
}

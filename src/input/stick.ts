import type { Direction } from '../play/intent';
import { directionOf } from './stroke';

/** Of the stick's full tilt. It lets go nearer the middle than it takes hold, so a tremor is one push. */
const PUSHED = 0.55;
export const RELEASED = 0.35;
/** A stick must be this clearly in the next quarter, so one that rests on a diagonal does not flutter. */
const TURN_BIAS = 1.3;

export function stickDirection(x: number, y: number, last: Direction | undefined): Direction | undefined {
  const tilt = Math.hypot(x, y);
  if (tilt < PUSHED) return tilt < RELEASED ? undefined : last;
  const onward = last ? { up: -y, right: x, down: y, left: -x }[last] : 0;
  if (onward * TURN_BIAS >= Math.max(Math.abs(x), Math.abs(y))) return last;
  return directionOf(x, y);
}

import { type Direction, opposite } from './direction';
import { canTurn } from './stages/turn';
import type { Snake } from './state';

const QUEUE_LENGTH = 3;

/** Turns that wait for their step, oldest first. Each step takes one from the front. */
export type Queue = Direction[];

/** Adds a turn unless it is the last one again, its opposite, or one too many. Says whether it did. */
export function enqueue(queue: Queue, snake: Snake, direction: Direction): boolean {
  const last = queue.at(-1);
  const isTurn = last ? direction !== last && direction !== opposite(last) : canTurn(snake, direction);
  if (!isTurn || queue.length >= QUEUE_LENGTH) return false;
  queue.push(direction);
  return true;
}

import { type Stream, streamOf } from '../engine/random';
import type { Game } from '../engine/state';

/** Each snake has its own random stream, numbered from here so as not to collide with the engine's. */
const FIRST_PURPOSE = 1000;

/** A snake's random numbers for this step. They depend on the state alone. */
export function randomStreamOf(game: Game, snake: number): Stream {
  return streamOf(game.seed, FIRST_PURPOSE + snake, game.steps);
}

import type { Direction } from './direction';
import { clone } from './setup';
import type { Game } from './state';
import { step } from './step';

/** Whether the next step would kill the first snake. It tries the step on a copy, so it knows every rule. */
export function wouldCrash(game: Game, turn?: Direction): boolean {
  return step(clone(game), [turn]).some((event) => event.type === 'crashed' && event.snake === 0);
}

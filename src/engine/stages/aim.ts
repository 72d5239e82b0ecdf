import { cellOf } from '../body';
import { neighbour } from '../grid';
import { foodAt, type Game } from '../state';
import type { Work } from './stage';

export function aim(game: Game, { moves }: Work): void {
  game.snakes.forEach((snake, index) => {
    if (snake.crash) return;
    const target = neighbour(game.rules, cellOf(snake.body, 0), snake.heading);
    moves.push({ snake, index, target, meal: foodAt(game, target), crash: null });
  });
}

import { cellsOf, popTail, pushHead } from '../body';
import type { Game } from '../state';
import type { Work } from './stage';

export function move(game: Game, { moves, events }: Work): void {
  // Every cell is given up before any is taken: a head may enter the cell that any tail leaves.
  for (const { snake, index, meal, crash } of moves) {
    if (crash) {
      snake.crash = crash;
      for (const cell of cellsOf(snake.body)) game.occupants[cell] = 0;
      events.push({ type: 'crashed', snake: index, crash });
    } else if (!meal) {
      game.occupants[popTail(snake.body)] = 0;
      snake.stride.cellsLeft = 1;
    }
  }
  for (const { snake, index, target, crash } of moves) {
    if (crash) continue;
    pushHead(snake.body, target, snake.heading);
    game.occupants[target] = index + 1;
    snake.stride.moved = true;
  }
}

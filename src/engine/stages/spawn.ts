import type { Cell } from '../grid';
import { draw, PURPOSE, type Stream, streamOf } from '../random';
import { type Game, type GameEvent, isFree } from '../state';
import type { Work } from './stage';

const DRAWS_OVER_ALL_CELLS = 16;

/**
 * Draws over all cells first, so that two games on one seed agree wherever that cell is free in both.
 * Only a crowded board pays for listing its free cells.
 */
function drawFreeCell(game: Game, stream: Stream): Cell | undefined {
  const cells = game.occupants.length;
  for (let tries = 0; tries < DRAWS_OVER_ALL_CELLS; tries++) {
    const cell = draw(stream, cells);
    if (isFree(game, cell)) return cell;
  }
  const free: Cell[] = [];
  for (let cell = 0; cell < cells; cell++) if (isFree(game, cell)) free.push(cell);
  return free.length > 0 ? free[draw(stream, free.length)] : undefined;
}

export function stockFood(game: Game, events: GameEvent[]): void {
  while (game.food.length < game.rules.foods) {
    const cell = drawFreeCell(game, streamOf(game.seed, PURPOSE.food, game.nextFood));
    if (cell === undefined) return;
    const food = { cell };
    game.food.push(food);
    game.nextFood += 1;
    events.push({ type: 'foodAppeared', food });
  }
}

export function spawn(game: Game, { events }: Work): void {
  // A dead snake is off the grid but still in view: the last picture gets no food on top of it.
  if (game.snakes.some((snake) => !snake.crash)) stockFood(game, events);
}

import { cellsOf } from '../engine/body';
import type { Direction } from '../engine/direction';
import type { Game } from '../engine/state';
import { boardFor } from './board';
import { roomAfter } from './free-space';
import { bestBy, livingSnake, safeMoves } from './moves';
import { pathToMeal } from './paths';

/** Takes the shortest path to food without looking further. With no path, it heads for the most free space. */
export function normal(game: Game, index: number): Direction | undefined {
  const snake = livingSnake(game, index);
  if (!snake) return undefined;
  const board = boardFor(game, index);
  const moves = safeMoves(board, snake);
  const path = pathToMeal(board, moves);
  if (path) return path.first.direction;
  const body = cellsOf(snake.body);
  return bestBy(moves, ({ cell }) => roomAfter(board, body, [cell]))?.direction;
}

import type { Direction } from '../engine/direction';
import { draw } from '../engine/random';
import type { Game } from '../engine/state';
import { boardFor } from './board';
import { bestBy, livingSnake, safeMoves } from './moves';
import { randomStreamOf } from './random-stream';

/** It misses one in this many turns: towards food, and away from a crash. */
const OVERSHOOT_ODDS = 6;
const FREEZE_ODDS = 40;

/** Looks one cell ahead, heads for the nearest food, and is sometimes late with a turn. */
export function easy(game: Game, index: number): Direction | undefined {
  const snake = livingSnake(game, index);
  if (!snake) return undefined;
  const board = boardFor(game, index);
  const moves = safeMoves(board, snake);
  const isClearAhead = moves[0]?.direction === snake.heading;
  if (draw(randomStreamOf(game, index), isClearAhead ? OVERSHOOT_ODDS : FREEZE_ODDS) === 0) return undefined;
  return bestBy(moves, ({ cell }) => -Math.min(...board.meals.map((meal) => board.distance(cell, meal))))
    ?.direction;
}

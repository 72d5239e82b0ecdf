import { cellsOf } from '../engine/body';
import type { Direction } from '../engine/direction';
import type { Cell } from '../engine/grid';
import { draw } from '../engine/random';
import type { Game } from '../engine/state';
import { boardFor } from './board';
import { roomAfter } from './free-space';
import { bestBy, type Candidate, livingSnake, safeMoves } from './moves';
import { pathToMeal } from './paths';
import { randomStreamOf } from './random-stream';
import { contestedCells, rivalsOf, worstCaseBoard } from './rival-threats';

/** With no safe path to food, one in this many moves is random, to break out of an endless loop. */
const RANDOM_MOVE_ODDS = 12;
const CONTEST_DISCOUNT = 0.5;

/** Goes for food only if it could follow its tail afterwards, and gives way to snakes that are not shorter. */
export function hard(game: Game, index: number): Direction | undefined {
  const snake = livingSnake(game, index);
  if (!snake) return undefined;
  const board = boardFor(game, index);
  const body = cellsOf(snake.body);
  const rivals = rivalsOf(game, snake);
  const contested = contestedCells(board, snake, rivals);
  const moves = safeMoves(board, snake);
  if (moves.length < 2) return moves[0]?.direction;
  const isUncontested = ({ cell }: Candidate): boolean => !contested.includes(cell);
  const path = pathToMeal(board, moves.filter(isUncontested));
  const worstCase = worstCaseBoard(board, snake, rivals);
  const isWorthIt =
    path &&
    roomAfter(board, body, path.cells) === Infinity &&
    (rivals.length === 0 || roomAfter(worstCase, body, [path.first.cell]) >= body.length);
  if (isWorthIt) return path.first.direction;

  const rooms = new Map(moves.map((move) => [move, roomAfter(worstCase, body, [move.cell])]));
  const roomOf = (move: Candidate): number => rooms.get(move) as number;
  const followsTail = moves.filter((move) => isUncontested(move) && roomOf(move) === Infinity);
  if (followsTail.length === 0) {
    // A possible head-on crash is better than a dead end.
    const scoreOf = (move: Candidate): number =>
      Math.min(roomAfter(board, body, [move.cell]), body.length) + Math.min(roomOf(move), body.length) / 2;
    return bestBy(moves, (move) => scoreOf(move) * (isUncontested(move) ? 1 : CONTEST_DISCOUNT))?.direction;
  }
  const random = randomStreamOf(game, index);
  if (draw(random, RANDOM_MOVE_ODDS) === 0) return followsTail[draw(random, followsTail.length)]?.direction;
  // The long way round to the tail uses up the gaps that cut the food off.
  return bestBy(followsTail, ({ cell }) => board.distance(cell, body.at(-1) as Cell))?.direction;
}

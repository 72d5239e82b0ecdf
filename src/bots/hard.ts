import { cellsOf } from '../engine/body';
import type { Direction } from '../engine/direction';
import type { Cell } from '../engine/grid';
import { draw } from '../engine/random';
import type { Game } from '../engine/state';
import { boardFor } from './board';
import { bestBy, type Candidate, livingSnake, safeMoves } from './moves';
import { pathToMeal } from './paths';
import { randomStreamOf } from './random';
import { contestedCells, rivalsOf, waryBoard } from './rivals';
import { roomAfter } from './room';

/** While it waits, one move in so many is a whim, which breaks a chase of its own tail that leads nowhere. */
const WHIM_ODDS = 12;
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
  const isCalm = ({ cell }: Candidate): boolean => !contested.includes(cell);
  const path = pathToMeal(board, moves.filter(isCalm));
  const wary = waryBoard(board, snake, rivals);
  const isWorthIt =
    path &&
    roomAfter(board, body, path.cells) === Infinity &&
    (rivals.length === 0 || roomAfter(wary, body, [path.first.cell]) >= body.length);
  if (isWorthIt) return path.first.direction;

  const rooms = new Map(moves.map((move) => [move, roomAfter(wary, body, [move.cell])]));
  const roomOf = (move: Candidate): number => rooms.get(move) as number;
  const lasting = moves.filter((move) => isCalm(move) && roomOf(move) === Infinity);
  if (lasting.length === 0) {
    // A meeting that may happen is better than a dead end.
    const hopeOf = (move: Candidate): number =>
      Math.min(roomAfter(board, body, [move.cell]), body.length) + Math.min(roomOf(move), body.length) / 2;
    return bestBy(moves, (move) => hopeOf(move) * (isCalm(move) ? 1 : CONTEST_DISCOUNT))?.direction;
  }
  const whims = randomStreamOf(game, index);
  if (draw(whims, WHIM_ODDS) === 0) return lasting[draw(whims, lasting.length)]?.direction;
  // The long way round to the tail uses up the gaps that cut the food off.
  return bestBy(lasting, ({ cell }) => board.distance(cell, body.at(-1) as Cell))?.direction;
}

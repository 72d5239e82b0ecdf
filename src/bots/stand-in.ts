import { cellOf, cellsOf } from '../engine/body';
import { type Direction, QUARTERS } from '../engine/direction';
import type { Game } from '../engine/state';
import { type Board, boardFor } from './board';
import { roomAfter } from './free-space';
import { type Candidate, livingSnake, safeMoves } from './moves';
import { contestedCells, rivalsOf, worstCaseBoard } from './rival-threats';

/** It turns this many cells before an obstacle, so that a player who takes over has time. */
const CLEAR_CELLS = 3;
/** Rivals whose heads are further away are not considered, which saves the server most of the work. */
const NEAR_CELLS = 6;

function clearCells(board: Board, { cell, direction }: Candidate): number {
  let clear = 0;
  for (let ahead = cell; clear < CLEAR_CELLS && !board.isDeadly(ahead, clear + 1); clear++)
    ahead = board.leadsTo(ahead, QUARTERS[direction]);
  return clear;
}

/** Keeps an absent player's snake alive. It goes straight on while that is safe, and steers round food. */
export function standIn(game: Game, index: number): Direction | undefined {
  const snake = livingSnake(game, index);
  if (!snake) return undefined;
  const board = boardFor(game, index);
  const body = cellsOf(snake.body);
  const rivals = rivalsOf(game, snake).filter(
    (rival) => board.distance(cellOf(rival.body, 0), cellOf(snake.body, 0)) <= NEAR_CELLS,
  );
  const contested = contestedCells(board, snake, rivals);
  const worstCase = worstCaseBoard(board, snake, rivals);
  const roomOn = (on: Board, { cell }: Candidate): number =>
    Math.min(roomAfter(on, body, [cell]), body.length);
  // Each decides only between the moves that those before it rate alike.
  const ratings: ((move: Candidate) => number)[] = [
    (move) => roomOn(board, move),
    ({ cell }) => Number(!contested.includes(cell)),
    (move) => (rivals.length > 0 ? roomOn(worstCase, move) : 0),
    ({ cell }) => Number(!board.meals.includes(cell)),
    (move) => clearCells(board, move),
  ];
  let moves = safeMoves(board, snake);
  for (const rate of ratings) {
    const scores = moves.map(rate);
    moves = moves.filter((_, at) => scores[at] === Math.max(...scores));
  }
  return moves[0]?.direction;
}

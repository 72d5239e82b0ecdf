import type { Cell } from '../engine/grid';
import { type Game, type Snake, twinOf } from '../engine/state';
import type { Board } from './board';
import { safeMoves } from './moves';

/** How many steps ahead a rival's possible moves are considered. */
const HORIZON = 12;

export function rivalsOf(game: Game, snake: Snake): Snake[] {
  // The mirror twist's second snake only copies the first.
  if (twinOf(game, 0) !== undefined) return [];
  return game.snakes.filter((rival) => rival !== snake && !rival.crash);
}

/** The cells where a rival could meet the snake head on and kill it. */
export function contestedCells(board: Board, snake: Snake, rivals: readonly Snake[]): Cell[] {
  return rivals
    .filter((rival) => rival.body.length >= snake.body.length)
    .flatMap((rival) => safeMoves(board, rival).map(({ cell }) => cell));
}

/** For each cell, the fewest steps in which a rival could be there, or 0 beyond the horizon. */
function reachOf(board: Board, rival: Snake): Uint8Array {
  const reach = new Uint8Array(board.cells);
  let frontier = safeMoves(board, rival).map(({ cell }) => cell);
  for (let steps = 1; steps <= HORIZON; steps++) {
    const reached: Cell[] = [];
    for (const cell of frontier) {
      if (board.isDeadly(cell, steps) || reach[cell]) continue;
      reach[cell] = steps;
      for (let quarters = 0; quarters < 4; quarters++) reached.push(board.leadsTo(cell, quarters));
    }
    frontier = reached;
  }
  return reach;
}

/** Treats every cell that a rival could reach first as deadly. A shorter rival loses ties. */
export function worstCaseBoard(board: Board, snake: Snake, rivals: readonly Snake[]): Board {
  if (rivals.length === 0) return board;
  const threats = rivals.map((rival) => ({
    reach: reachOf(board, rival),
    lag: rival.body.length < snake.body.length ? 1 : 0,
  }));
  return {
    ...board,
    isDeadly: (cell: Cell, steps: number): boolean =>
      board.isDeadly(cell, steps) ||
      threats.some(({ reach, lag }) => reach[cell] !== 0 && (reach[cell] as number) + lag <= steps),
  };
}

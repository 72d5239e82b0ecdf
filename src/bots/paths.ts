import { QUARTERS } from '../engine/direction';
import type { Cell } from '../engine/grid';
import type { Board } from './board';
import type { Candidate } from './moves';

export interface Path {
  first: Candidate;
  /** From the first move's cell to the meal. */
  cells: Cell[];
}

const STRAIGHT_FIRST: readonly number[] = [0, 1, 3];

/** A shortest path to a meal that begins with one of the moves. It goes straight on for as long as it can. */
export function pathToMeal(board: Board, moves: readonly Candidate[]): Path | undefined {
  const steps = new Uint16Array(board.cells);
  const parents = new Uint16Array(board.cells);
  const queue: number[] = [];
  for (const { cell, direction } of moves) {
    steps[cell] = 1;
    queue.push(cell * 4 + QUARTERS[direction]);
  }
  for (const entry of queue) {
    const cell = entry >> 2;
    if (board.meals.includes(cell)) {
      const cells = [cell];
      for (let back = cell; steps[back] !== 1; cells.push(back)) back = parents[back] as Cell;
      cells.reverse();
      return { first: moves.find((move) => move.cell === cells[0]) as Candidate, cells };
    }
    const arrival = (steps[cell] as number) + 1;
    for (const turn of STRAIGHT_FIRST) {
      const quarters = (entry + turn) & 3;
      const target = board.leadsTo(cell, quarters);
      if (board.isDeadly(target, arrival) || steps[target]) continue;
      steps[target] = arrival;
      parents[target] = cell;
      queue.push(target * 4 + quarters);
    }
  }
  return undefined;
}

import type { Cell } from '../engine/grid';
import type { Board } from './board';

/**
 * How many cells a snake can reach after following a path, counting those that bodies leave in
 * time. It is `Infinity` if they include one that its own tail has left, for it can then follow its tail.
 */
export function roomAfter(board: Board, body: readonly Cell[], path: readonly Cell[]): number {
  const end = path.at(-1) as Cell;
  const growth = board.meals.includes(end) ? 1 : 0;
  const length = body.length + growth;
  const lateGrowth = board.lateGrowthAt(end);
  // Steps from the end of the path until the tail leaves each cell.
  const leftIn = new Uint16Array(board.cells);
  for (let segment = 0; segment < length; segment++) {
    const cell = segment < path.length ? path[path.length - 1 - segment] : body[segment - path.length];
    const steps = length - segment + lateGrowth;
    for (const each of [cell as Cell, board.twinOf(cell as Cell)]) leftIn[each] ||= steps;
  }
  // After a portal the cell behind the head is empty, but still no snake can reverse.
  const before = (path.at(-2) ?? body[0]) as Cell;
  const back = [0, 1, 2, 3].findIndex((quarters) => board.leadsTo(before, quarters + 2) === end);
  const seen = new Uint8Array(board.cells);
  let frontier = [end];
  let room = 0;
  for (let steps = 1; frontier.length > 0; steps++) {
    const reached: Cell[] = [];
    for (const cell of frontier) {
      for (let quarters = 0; quarters < 4; quarters++) {
        if (steps === 1 && quarters === back) continue;
        const target = board.leadsTo(cell, quarters);
        if (board.isDeadly(target, path.length + steps) || seen[target]) continue;
        if ((leftIn[target] as number) > steps) continue;
        if (leftIn[target]) return Infinity;
        seen[target] = 1;
        reached.push(target);
      }
    }
    room += reached.length;
    frontier = reached;
  }
  return room;
}

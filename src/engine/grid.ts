import { type Direction, DX, DY } from './direction';
import type { Rules } from './rules';

/** A cell is its index in reading order: `y * width + x`. */
export type Cell = number;
export type Grid = Pick<Rules, 'width' | 'height' | 'edges'>;

/** Past an edge that kills. */
export const OFF_BOARD: Cell = -1;

export function cellAt(grid: Grid, x: number, y: number): Cell {
  return y * grid.width + x;
}

export function xOf(grid: Grid, cell: Cell): number {
  return cell % grid.width;
}

export function yOf(grid: Grid, cell: Cell): number {
  return (cell / grid.width) | 0;
}

export function neighbour(grid: Grid, cell: Cell, direction: Direction): Cell {
  const { width, height } = grid;
  const x = xOf(grid, cell) + DX[direction];
  const y = yOf(grid, cell) + DY[direction];
  if (x >= 0 && y >= 0 && x < width && y < height) return cellAt(grid, x, y);
  return grid.edges === 'wrap' ? cellAt(grid, (x + width) % width, (y + height) % height) : OFF_BOARD;
}

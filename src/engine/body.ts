import { type Direction, directionAt, QUARTERS } from './direction';
import type { Cell } from './grid';

/**
 * A snake's cells in a ring, so that moving costs the same at any length. Segment 0 is the head. The ring
 * also remembers the cells that the tail has just left, which lets the drawing glide out of them.
 */
export interface Body {
  /** Each entry is `cell * 8`, 4 if it is hollow, and the direction in which the head entered it. The size is a power of two. */
  ring: Uint32Array;
  /** How many cells the head has entered. A cell keeps its number for as long as the body lies on it. */
  head: number;
  length: number;
}

const REMEMBERED_CELLS = 8;
const HOLLOW = 4;

export function createBody(): Body {
  return { ring: new Uint32Array(32), head: 0, length: 0 };
}

function entryAt({ ring, head }: Body, segment: number): number {
  return ring[(head - segment) & (ring.length - 1)] as number;
}

export function cellOf(body: Body, segment: number): Cell {
  return entryAt(body, segment) >>> 3;
}

export function enteredBy(body: Body, segment: number): Direction {
  return directionAt(entryAt(body, segment));
}

/** A head can pass a hollow segment: a gap, or one that was laid across another. */
export function isHollow(body: Body, segment: number): boolean {
  return (entryAt(body, segment) & HOLLOW) !== 0;
}

export function makeHollow(body: Body, segment: number): void {
  body.ring[(body.head - segment) & (body.ring.length - 1)] = entryAt(body, segment) | HOLLOW;
}

export function tailOf(body: Body): Cell {
  return cellOf(body, body.length - 1);
}

export function cellsOf(body: Body): Cell[] {
  return Array.from({ length: body.length }, (_, segment) => cellOf(body, segment));
}

export function pushHead(body: Body, cell: Cell, direction: Direction): void {
  if (body.length + REMEMBERED_CELLS >= body.ring.length) {
    // Two copies side by side keep every segment at the same distance behind the head.
    const wider = new Uint32Array(body.ring.length * 2);
    wider.set(body.ring);
    wider.set(body.ring, body.ring.length);
    body.ring = wider;
  }
  body.head += 1;
  body.ring[body.head & (body.ring.length - 1)] = cell * 8 + QUARTERS[direction];
  body.length += 1;
}

export function popTail(body: Body): void {
  body.length -= 1;
}

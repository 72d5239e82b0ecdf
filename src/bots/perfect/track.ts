import { type Body, cellOf, enteredBy } from '../../engine/body';
import { QUARTERS } from '../../engine/direction';
import { type Cell, OFF_BOARD } from '../../engine/grid';
import { type Lanes, LEAVE, STAY } from './lanes';

/** A snake as the times at which its head entered each cell, so that its tail moves on by itself. */
export interface Track {
  lanes: Lanes;
  enteredAt: Int32Array;
  head: Cell;
  /** The direction of the last move, in quarters. */
  quarters: number;
  now: number;
  length: number;
  /** When the head was last on the rim. */
  rimAt: number;
}

/** Exits of the lanes, in the order in which they are taken. */
export type LaneExits = number[];

const NEVER = -(2 ** 30);

export function copyTrack(track: Track): Track {
  return { ...track, enteredAt: track.enteredAt.slice() };
}

export function advance(track: Track, exit: number): void {
  const { next, quarters, rim } = track.lanes;
  track.head = next[exit] as Cell;
  track.quarters = quarters[exit] as number;
  track.now += 1;
  track.enteredAt[track.head] = track.now;
  if (rim[track.head]) track.rimAt = track.now;
}

/**
 * The rule that keeps a tour of the whole board open: the body never closes a ring around free cells. Each move
 * comes up to a new block or corner, and may do so only if the body is not there yet, or is retracing the way it
 * left. The whole rim counts as one corner. One exit of every cell always passes.
 */
export function keepsTour(
  { next, partner, rim }: Lanes,
  exit: number,
  isBody: (cell: Cell) => boolean,
  touchesRim: boolean,
): boolean {
  const target = next[exit] as Cell;
  if (target === OFF_BOARD || isBody(target)) return false;
  const beside = partner[exit] as Cell;
  if (beside === OFF_BOARD || isBody(beside)) return true;
  const kind = exit & 1;
  if (kind === STAY && rim[target]) return !touchesRim;
  const second = next[target * 2 + 1 - kind] as Cell;
  return !isBody(second) && !isBody(next[second * 2 + 1 - kind] as Cell);
}

/** The exits that keep the tour if the tail stays where it is. */
export function exitsWhileGrowing(track: Track): number[] {
  const tailAt = track.now - track.length + 1;
  const isBody = (cell: Cell): boolean => (track.enteredAt[cell] as number) >= tailAt;
  return [track.head * 2 + STAY, track.head * 2 + LEAVE].filter((exit) =>
    keepsTour(track.lanes, exit, isBody, track.rimAt >= tailAt),
  );
}

/** Undefined for a body that has left the lanes or closed a ring, as one steered by somebody else may have. */
export function trackOf(lanes: Lanes, body: Body): Track | undefined {
  const tail = cellOf(body, body.length - 1);
  const track: Track = {
    lanes,
    enteredAt: new Int32Array(lanes.rim.length).fill(NEVER),
    head: tail,
    quarters: QUARTERS[enteredBy(body, 0)],
    now: 0,
    length: body.length,
    rimAt: lanes.rim[tail] ? 0 : NEVER,
  };
  track.enteredAt[tail] = 0;
  const isBody = (cell: Cell): boolean => track.enteredAt[cell] !== NEVER;
  for (let segment = body.length - 2; segment >= 0; segment--) {
    const cell = cellOf(body, segment);
    const exit = track.head * 2 + (lanes.next[track.head * 2 + STAY] === cell ? STAY : LEAVE);
    if (lanes.next[exit] !== cell || !keepsTour(lanes, exit, isBody, track.rimAt !== NEVER)) return undefined;
    advance(track, exit);
  }
  return track;
}

import { type Body, cellOf, enteredBy } from '../engine/body';
import { DX, DY } from '../engine/direction';
import { neighbour } from '../engine/grid';
import type { Brush } from './brush';
import type { Pose } from './pose';
import { middleX, middleY, type Point, toScreen, type View } from './view';

/** One segment's cell: its middle, and unit vectors from there towards the head and towards the tail. */
export interface Joint {
  segment: number;
  x: number;
  y: number;
  foreX: number;
  foreY: number;
  backX: number;
  backY: number;
  /** The body comes out of a portal in the middle of this cell, or goes into one there. */
  opening?: 'out' | 'in';
}

function jointAt(view: View, pose: Pose, segment: number, x: number, y: number): Joint {
  const { body, heading } = pose.snake;
  const fore = toScreen(view, segment === 0 ? heading : enteredBy(body, segment - 1));
  const entered = toScreen(view, enteredBy(body, segment));
  return { segment, x, y, foreX: DX[fore], foreY: DY[fore], backX: -DX[entered], backY: -DY[entered] };
}

/** Whether the head went through a portal on leaving this segment's cell. */
function isPortalAt({ grid }: View, body: Body, segment: number): boolean {
  return neighbour(grid, cellOf(body, segment), enteredBy(body, segment - 1)) !== cellOf(body, segment - 1);
}

/**
 * Segments `first` to `last` as runs of neighbouring cells, head first, leaving out what is not in sight. Where the body
 * jumps, as through a wrapping edge, each run goes on for one cell past the jump, so that the snake can
 * glide out on one side while it glides in on the other.
 */
export function runsOf(
  { view, sight }: Brush,
  pose: Pose,
  first = 0,
  last = Math.ceil(pose.tail),
): Joint[][] {
  const { body } = pose.snake;
  const runs: Joint[][] = [];
  let run: Joint[] = [];
  for (let segment = first; segment <= last; segment++) {
    const cell = cellOf(body, segment);
    const x = middleX(view, cell);
    const y = middleY(view, cell);
    const outOfSight = Math.max(sight.left - x, x - sight.right, sight.top - y, y - sight.bottom);
    const isSeen = outOfSight < 1;
    const before = run[run.length - 1];
    if (before) {
      const onX = before.x + before.backX;
      const onY = before.y + before.backY;
      const isNext = onX === x && onY === y;
      if (!isNext && isPortalAt(view, body, segment)) before.opening = 'out';
      else run.push(jointAt(view, pose, segment, onX, onY));
      if (isSeen && isNext) continue;
      run = [];
    }
    if (!isSeen) {
      // A body that cannot jump needs as many segments to come back as it is cells away.
      if (view.grid.edges === 'kill') segment += Math.max(0, Math.floor(outOfSight) - 2);
      continue;
    }
    const joint = jointAt(view, pose, segment, x, y);
    run = [joint];
    if (segment > first) {
      const ahead = jointAt(view, pose, segment - 1, x + joint.foreX, y + joint.foreY);
      if (isPortalAt(view, body, segment)) ahead.opening = 'in';
      run.unshift(ahead);
    }
    runs.push(run);
  }
  return runs;
}

/** Where the head shows: once, or on both sides of a jump that it is making. */
export function headsOf(runs: Joint[][], { head }: Pose): Point[] {
  return runs.flatMap(([first]) => {
    if (first?.segment !== 0 || (first.opening === 'out' && head > 0)) return [];
    const [wayX, wayY] = head > 0 ? [first.backX, first.backY] : [-first.foreX, -first.foreY];
    return { x: first.x + wayX * head, y: first.y + wayY * head };
  });
}

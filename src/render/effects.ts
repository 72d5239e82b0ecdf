import { cellOf } from '../engine/body';
import { DX, DY } from '../engine/direction';
import type { Snake } from '../engine/state';
import { DURATION_MS } from './animations';
import { clamp } from './brush';
import { middleX, middleY, type Point, toScreen, type View } from './view';

/** Overshoots a little before it settles. */
export function popScale(elapsedMs: number): number {
  const left = clamp(elapsedMs / DURATION_MS.pop) - 1;
  return Math.max(0, 1 + 2.9 * left ** 3 + 1.9 * left ** 2);
}

/** Between the head and what it hit. The mark stays, so the last picture tells the story. */
export function impactOf(view: View, { body, heading }: Snake): Point {
  const way = toScreen(view, heading);
  const head = cellOf(body, 0);
  return { x: middleX(view, head) + DX[way] * 0.56, y: middleY(view, head) + DY[way] * 0.56 };
}

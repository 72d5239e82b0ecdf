import type { Point, View } from './view';

/** The part of the board that is in the window, in cells. */
export interface Sight {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far the window is scrolled, in device pixels. */
interface Camera extends Point {
  at: number | null;
}

/** Short enough to keep up with the head, long enough to swing across when the head wraps. */
const LAG_MS = 70;

export function createCamera(): Camera {
  return { x: 0, y: 0, at: null };
}

/** Eases towards having `target` in the middle, and says whether it is still on its way. */
export function moveCamera(camera: Camera, view: View, target: Point, now: number): boolean {
  const { cell, frame } = view;
  const scroll = (middle: number, cells: number, window: number): number =>
    Math.max(0, Math.min(middle * cell + frame - window / 2, cells * cell + 2 * frame - window));
  const x = scroll(target.x, view.columns, view.width);
  const y = scroll(target.y, view.rows, view.height);
  const share = camera.at === null ? 1 : 1 - Math.exp(Math.min(0, camera.at - now) / LAG_MS);
  camera.at = now;
  camera.x += (x - camera.x) * share;
  camera.y += (y - camera.y) * share;
  return Math.abs(x - camera.x) + Math.abs(y - camera.y) > 0.5;
}

export function sightOf(camera: Camera, { cell, frame, width, height }: View): Sight {
  const left = (Math.round(camera.x) - frame) / cell;
  const top = (Math.round(camera.y) - frame) / cell;
  return { left, top, right: left + width / cell, bottom: top + height / cell };
}

export function isInSight(sight: Sight, x: number, y: number, margin: number): boolean {
  const { left, top, right, bottom } = sight;
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

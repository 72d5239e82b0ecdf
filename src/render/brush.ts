import type { Sight } from './camera';
import type { BoardColours } from './themes/theme';
import type { View } from './view';

export type Context = CanvasRenderingContext2D;

/** What every painter draws with. The context's unit is one cell, with the origin at the board's corner. */
export interface Brush {
  context: Context;
  view: View;
  sight: Sight;
  colours: BoardColours;
}

export const FULL_TURN = Math.PI * 2;
export const QUARTER_TURN = Math.PI / 2;

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

export function easeOut(share: number): number {
  return 1 - (1 - clamp(share)) ** 2;
}

export function oval(
  context: Context,
  colour: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number = radiusX,
  tilt = 0,
): void {
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, tilt, 0, FULL_TURN);
  fill(context, colour);
}

const shapes = new Map<string, Path2D>();

/** SVG path data as a path, parsed once. */
export function shapeOf(data: string): Path2D {
  const shape = shapes.get(data) ?? new Path2D(data);
  shapes.set(data, shape);
  return shape;
}

export function stroke(context: Context, colour: string, width: number, path: Path2D): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

/** Fills the context's current path, unless it is given another. */
export function fill(context: Context, colour: string, path?: Path2D): void {
  context.fillStyle = colour;
  if (path) context.fill(path);
  else context.fill();
}

export function box(context: Context, colour: string, x: number, y: number, w: number, h = w): void {
  context.fillStyle = colour;
  context.fillRect(x, y, w, h);
}

/** Runs `paint` with the origin at a point, turned and scaled. */
export function placed(
  context: Context,
  x: number,
  y: number,
  angle: number,
  scale: number,
  paint: () => void,
): void {
  context.save();
  context.translate(x, y);
  if (angle !== 0) context.rotate(angle);
  if (scale !== 1) context.scale(scale, scale);
  paint();
  context.restore();
}

/** Rounds a length in cells to whole device pixels. */
export function snap({ cell }: View, length: number): number {
  return Math.round(length * cell) / cell;
}

import { clamp } from '../../render/brush';
import type { Area, Point, View } from '../../render/view';

/** How the editor looks at its board: enlarged by `scale`, with the place `x`, `y` (in cells) in the middle. */
export interface Viewport extends Point {
  scale: number;
}

/** The whole board as it fits the canvas. */
export interface Fit {
  view: View;
  area: Area;
}

export const WHOLE: Viewport = { scale: 1, x: 0, y: 0 };
export const ZOOM_STEP = 1.6;
/** In CSS pixels. The margin lets a cell at the board's edge come out from under a button. */
const LARGEST_CELL = 64;
const MARGIN = 52;

export function largestScale({ view }: Fit): number {
  return Math.max(1, (LARGEST_CELL * view.ratio) / view.cell);
}

function cellOf({ view }: Fit, { scale }: Viewport): number {
  return Math.round(view.cell * scale);
}

/** The nearest viewport that keeps the board in the window. */
export function settled(fit: Fit, viewport: Viewport): Viewport {
  const { view, area } = fit;
  // Steps in and out do not cancel exactly.
  const scale = viewport.scale < 1.0001 ? 1 : Math.min(viewport.scale, largestScale(fit));
  const cell = cellOf(fit, { ...viewport, scale });
  function within(middle: number, cells: number, window: number): number {
    const half = Math.min(cells / 2, (window / 2 - MARGIN * view.ratio) / cell);
    return scale === 1 ? cells / 2 : clamp(middle, half, cells - half);
  }
  return {
    scale,
    x: within(viewport.x, view.columns, area.width),
    y: within(viewport.y, view.rows, area.height),
  };
}

export function viewThrough(fit: Fit, viewport: Viewport): View {
  const { view, area } = fit;
  if (viewport.scale === 1) return view;
  const cell = cellOf(fit, viewport);
  return {
    ...view,
    cell,
    left: Math.round(area.width / 2 - viewport.x * cell) - view.frame,
    top: Math.round(area.height / 2 - viewport.y * cell) - view.frame,
    width: view.columns * cell + 2 * view.frame,
    height: view.rows * cell + 2 * view.frame,
  };
}

const MIDDLE: Point = { x: 0, y: 0 };

/** Enlarges by `factor`, and carries what lay at `from` to `to`. Both are CSS pixels from the window's middle. */
export function moved(fit: Fit, viewport: Viewport, factor: number, from = MIDDLE, to = from): Viewport {
  const scale = clamp(viewport.scale * factor, 1, largestScale(fit));
  const side = fit.view.cell / fit.view.ratio;
  const along = (axis: keyof Point): number =>
    viewport[axis] + (from[axis] / viewport.scale - to[axis] / scale) / side;
  return settled(fit, { scale, x: along('x'), y: along('y') });
}

/** Moves no further than it must for the cell in this column and row to be in sight, clear of the buttons. */
export function showing(fit: Fit, viewport: Viewport, { x, y }: Point): Viewport {
  const reach = (window: number): number =>
    Math.max(0, (window / 2 - MARGIN * fit.view.ratio) / cellOf(fit, viewport) - 0.5);
  const [across, down] = [reach(fit.area.width), reach(fit.area.height)];
  return settled(fit, {
    scale: viewport.scale,
    x: clamp(viewport.x, x + 0.5 - across, x + 0.5 + across),
    y: clamp(viewport.y, y + 0.5 - down, y + 0.5 + down),
  });
}

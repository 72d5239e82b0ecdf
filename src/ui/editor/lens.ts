import { clamp } from '../../render/brush';
import type { Area, Point, View } from '../../render/view';

/** How the editor looks at its board: enlarged by `scale`, with the place `x`, `y` (in cells) in the middle. */
export interface Lens extends Point {
  scale: number;
}

/** The whole board as it fits the canvas. */
export interface Fit {
  view: View;
  area: Area;
}

export const WHOLE: Lens = { scale: 1, x: 0, y: 0 };
export const ZOOM_STEP = 1.6;
/** In CSS pixels. The margin lets a cell at the board's edge come out from under a button. */
const LARGEST_CELL = 64;
const MARGIN = 52;

export function largestScale({ view }: Fit): number {
  return Math.max(1, (LARGEST_CELL * view.ratio) / view.cell);
}

function cellOf({ view }: Fit, { scale }: Lens): number {
  return Math.round(view.cell * scale);
}

/** The nearest lens that keeps the board in the window. */
export function settled(fit: Fit, lens: Lens): Lens {
  const { view, area } = fit;
  // Steps in and out do not cancel exactly.
  const scale = lens.scale < 1.0001 ? 1 : Math.min(lens.scale, largestScale(fit));
  const cell = cellOf(fit, { ...lens, scale });
  function within(middle: number, cells: number, window: number): number {
    const half = Math.min(cells / 2, (window / 2 - MARGIN * view.ratio) / cell);
    return scale === 1 ? cells / 2 : clamp(middle, half, cells - half);
  }
  return { scale, x: within(lens.x, view.columns, area.width), y: within(lens.y, view.rows, area.height) };
}

export function viewThrough(fit: Fit, lens: Lens): View {
  const { view, area } = fit;
  if (lens.scale === 1) return view;
  const cell = cellOf(fit, lens);
  return {
    ...view,
    cell,
    left: Math.round(area.width / 2 - lens.x * cell) - view.frame,
    top: Math.round(area.height / 2 - lens.y * cell) - view.frame,
    width: view.columns * cell + 2 * view.frame,
    height: view.rows * cell + 2 * view.frame,
  };
}

const MIDDLE: Point = { x: 0, y: 0 };

/** Enlarges by `factor`, and carries what lay at `from` to `to`. Both are CSS pixels from the window's middle. */
export function moved(fit: Fit, lens: Lens, factor: number, from = MIDDLE, to = from): Lens {
  const scale = clamp(lens.scale * factor, 1, largestScale(fit));
  const side = fit.view.cell / fit.view.ratio;
  const along = (axis: keyof Point): number =>
    lens[axis] + (from[axis] / lens.scale - to[axis] / scale) / side;
  return settled(fit, { scale, x: along('x'), y: along('y') });
}

/** Moves no further than it must for the cell in this column and row to be in sight, clear of the buttons. */
export function showing(fit: Fit, lens: Lens, { x, y }: Point): Lens {
  const reach = (window: number): number =>
    Math.max(0, (window / 2 - MARGIN * fit.view.ratio) / cellOf(fit, lens) - 0.5);
  const [across, down] = [reach(fit.area.width), reach(fit.area.height)];
  return settled(fit, {
    scale: lens.scale,
    x: clamp(lens.x, x + 0.5 - across, x + 0.5 + across),
    y: clamp(lens.y, y + 0.5 - down, y + 0.5 + down),
  });
}

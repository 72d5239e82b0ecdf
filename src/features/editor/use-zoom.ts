import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../render/view';
import { type Fit, moved, settled, type Viewport, WHOLE } from './viewport';

export interface Zoom {
  /** Unknown until the canvas has been measured. */
  fit?: Fit;
  viewport: Viewport;
  setFit(fit: Fit): void;
  change(how: (fit: Fit, viewport: Viewport) => Viewport): void;
}

export function useZoom(): Zoom {
  const [{ fit, viewport }, set] = useState<Pick<Zoom, 'fit' | 'viewport'>>({ viewport: WHOLE });
  return {
    fit,
    viewport,
    setFit: (next) => set((now) => ({ fit: next, viewport: settled(next, now.viewport) })),
    change: (how) => set((now) => (now.fit ? { ...now, viewport: how(now.fit, now.viewport) } : now)),
  };
}

export interface Gestures {
  /** Each says whether the pointer is part of a pinch, and so must not paint. */
  press(event: PointerEvent): boolean;
  move(event: PointerEvent): boolean;
  lift(event: PointerEvent): void;
  onWheel(event: WheelEvent): void;
}

/** A wheel's travel in pixels that doubles the scale. */
const WHEEL_DOUBLING = 200;

function placeOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
}

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const spread = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** Two fingers zoom and pan. A wheel pans, and zooms with Ctrl, which is also how a touchpad's pinch arrives. */
export function useGestures({ viewport: shown, change }: Zoom): Gestures {
  const fingers = useRef(new Map<number, Point>()).current;
  // A pinch is measured from its start, since its fingers report one at a time and errors would add up.
  const start = useRef({ viewport: shown, places: [] as Point[] });
  return {
    press(event) {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, placeOf(event));
      start.current = { viewport: shown, places: [...fingers.values()] };
      return fingers.size > 1;
    },
    move(event) {
      if (fingers.has(event.pointerId)) fingers.set(event.pointerId, placeOf(event));
      const { viewport, places } = start.current;
      const [wasA, wasB] = places;
      const [a, b] = fingers.values();
      if (!a || !b || !wasA || !wasB) return false;
      change((fit) =>
        moved(fit, viewport, spread(a, b) / spread(wasA, wasB), between(wasA, wasB), between(a, b)),
      );
      return true;
    },
    lift({ pointerId }) {
      fingers.delete(pointerId);
      start.current = { viewport: shown, places: [...fingers.values()] };
    },
    onWheel(event) {
      const { ctrlKey, deltaX, deltaY } = event;
      const at = placeOf(event);
      event.preventDefault();
      change((fit, viewport) =>
        ctrlKey
          ? moved(fit, viewport, 2 ** (-deltaY / WHEEL_DOUBLING), at)
          : moved(fit, viewport, 1, at, { x: at.x - deltaX, y: at.y - deltaY }),
      );
    },
  };
}

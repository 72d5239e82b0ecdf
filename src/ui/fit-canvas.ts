import { measure } from '../platform/canvas-size';
import type { Area } from '../render/view';

/** Sizes a canvas to its parent, at first and after each resize, which leaves it blank. Returns how to stop. */
export function fitCanvas(canvas: HTMLCanvasElement, onFitted: (area: Area) => void): () => void {
  const observer = new ResizeObserver(() => {
    const area = measure(canvas);
    Object.assign(canvas, { width: area.width, height: area.height });
    onFitted(area);
  });
  observer.observe(canvas);
  return () => observer.disconnect();
}

import { type Body, cellOf } from '../engine/body';
import type { Brush } from './brush';
import { middleX, middleY, type View } from './view';

interface BodyImage {
  view: View;
  context: CanvasRenderingContext2D;
  /** The cells that are drawn, by the number that the body gave each. */
  cells: Map<number, number>;
  head: number;
}

const images = new WeakMap<Body, BodyImage>();

function createImage({ view, colours }: Brush): BodyImage {
  const canvas = Object.assign(document.createElement('canvas'), { width: view.columns, height: view.rows });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = colours.snake;
  context.translate(-0.5, -0.5);
  return { view, context, cells: new Map(), head: 0 };
}

/** A body at a pixel a cell. Only its two ends are drawn anew, so its length costs nothing. */
export function minimapBodyOf(brush: Brush, body: Body): HTMLCanvasElement {
  const { view } = brush;
  const known = images.get(body);
  const image = known?.view === view ? known : createImage(brush);
  const { context, cells } = image;
  const tail = body.head - body.length + 1;
  images.set(body, image);
  for (const [number, cell] of cells) {
    if (number >= tail) break;
    context.clearRect(middleX(view, cell), middleY(view, cell), 1, 1);
    cells.delete(number);
  }
  for (let number = Math.max(tail, image.head + 1); number <= body.head; number++) {
    const cell = cellOf(body, body.head - number);
    context.fillRect(middleX(view, cell), middleY(view, cell), 1, 1);
    cells.set(number, cell);
  }
  image.head = body.head;
  return context.canvas;
}

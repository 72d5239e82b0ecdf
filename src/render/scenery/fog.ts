import { LIGHT } from '../../engine/features/twists/fog';
import type { Game } from '../../engine/state';
import { type Brush, oval } from '../brush';
import { middleX, middleY, type Point } from '../view';

/** The dark is soft, so a few pixels a cell are enough. */
const PIXELS = 6;
const DARK = '#080b14';
let veil: CanvasRenderingContext2D | undefined;

export function paintFog({ context, view, colours }: Brush, game: Game, heads: Point[]): void {
  const { columns, rows } = view;
  const radius = (game.gauges.light ?? 0) / LIGHT.perCell;
  veil ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const { canvas } = veil;
  if (canvas.width !== columns * PIXELS || canvas.height !== rows * PIXELS) {
    canvas.width = columns * PIXELS;
    canvas.height = rows * PIXELS;
  }
  veil.setTransform(PIXELS, 0, 0, PIXELS, 0, 0);
  veil.globalCompositeOperation = 'source-over';
  veil.fillStyle = DARK;
  veil.fillRect(0, 0, columns, rows);
  veil.globalCompositeOperation = 'destination-out';

  // Light passes a wrapping edge as the snake does.
  const echoes = (middle: number, side: number): number[] =>
    game.rules.edges === 'wrap' ? [middle, middle < side / 2 ? middle + side : middle - side] : [middle];
  for (const head of heads) {
    for (const x of echoes(head.x, columns)) {
      for (const y of echoes(head.y, rows)) {
        const light = veil.createRadialGradient(x, y, radius - 0.6, x, y, radius + 0.8);
        light.addColorStop(0, '#000');
        light.addColorStop(1, '#0000');
        veil.fillStyle = light;
        veil.fillRect(0, 0, columns, rows);
      }
    }
  }

  // It thins before the start, for a first look, and after the end, to show what was there.
  context.globalAlpha = game.tick === 0 || game.status !== 'playing' ? 0.68 : 0.97;
  context.drawImage(canvas, 0, 0, columns, rows);
  context.globalAlpha = 0.75;
  for (const { cell } of [...game.food, ...game.things.filter(({ kind }) => kind === 'key')]) {
    const [x, y] = [middleX(view, cell), middleY(view, cell)];
    if (heads.every((head) => Math.hypot(head.x - x, head.y - y) > radius + 0.5))
      oval(context, colours.egg, x, y, 0.09);
  }
  context.globalAlpha = 1;
}

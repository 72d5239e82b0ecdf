import { type Brush, box, type Context, fill, placed, shapeOf, stroke } from './brush';
import type { BoardColours } from './themes/theme';

const TILE_CELLS = 8;
/** Places in a tile, in cells, chosen so that the repeat is hard to see. */
const SPECKS = [
  [1.5, 0.6],
  [5.4, 2.5],
  [2.6, 4.45],
  [7.5, 5.6],
  [4.45, 7.5],
] as const;
const GRASS = 'M0 .14V-.12M-.08 .14-.17-.04M.08 .14.17-.04';
const STAR = 'M0-.15Q0 0 .15 0Q0 0 0 .15Q0 0-.15 0Q0 0 0-.15';

/** A few cells of floor, drawn once and repeated, so that a board of any size costs one fill. */
export function createFloor(brush: Brush, ruled: boolean): CanvasPattern | string {
  const { colours } = brush;
  const { cell } = brush.view;
  const tile = document.createElement('canvas');
  tile.width = tile.height = TILE_CELLS * cell;
  const context = tile.getContext('2d');
  if (!context) return colours.floor;

  const line = Math.max(1, Math.round(cell / 36));
  for (let y = 0; y < TILE_CELLS; y++) {
    for (let x = 0; x < TILE_CELLS; x++) {
      box(context, (x + y) % 2 ? colours.chequer : colours.floor, x * cell, y * cell, cell, cell);
    }
  }
  for (let index = 0; ruled && index < TILE_CELLS; index++) {
    box(context, colours.grid, index * cell, 0, line, tile.height);
    box(context, colours.grid, 0, index * cell, tile.width, line);
  }
  context.lineCap = 'round';
  for (const [x, y] of SPECKS)
    placed(context, x * cell, y * cell, 0, cell, () => paintSpeck(context, colours));
  return brush.context.createPattern(tile, 'repeat') ?? colours.floor;
}

function paintSpeck(context: Context, { specks }: BoardColours): void {
  if (specks?.shape === 'grass') stroke(context, specks.colour, 0.055, shapeOf(GRASS));
  else if (specks) fill(context, specks.colour, shapeOf(STAR));
}

/** In device pixels from the board's corner. An edge that kills is solid; one that wraps is a row of posts. */
export function paintFloor({ context, view, colours }: Brush, floor: CanvasPattern | string): void {
  const { cell, frame, columns, rows } = view;
  const width = columns * cell;
  const height = rows * cell;
  const wraps = view.grid.edges === 'wrap';
  context.fillStyle = wraps ? colours.chequer : colours.frame;
  for (const x of [-frame, width]) context.fillRect(x, 0, frame, height);
  for (const y of [-frame, height]) context.fillRect(-frame, y, width + 2 * frame, frame);
  if (wraps) {
    const post = Math.max(2, Math.round(cell / 8) * 2);
    context.fillStyle = colours.frame;
    for (let x = cell; x < width; x += cell) context.fillRect(x - post / 2, -frame, post, height + 2 * frame);
    for (let y = cell; y < height; y += cell) context.fillRect(-frame, y - post / 2, width + 2 * frame, post);
  }
  context.fillStyle = floor;
  context.fillRect(0, 0, width, height);
}

import { cellOf, enteredBy } from '../engine/body';
import type { Game, Snake } from '../engine/state';
import { type Brush, clamp, fill, oval, placed, stroke } from './brush';
import { isInSight } from './camera';
import { middleX, middleY, type Point } from './view';

const MAP_SHARE = 0.24;
const MARGIN = 0.6;
/** The map leaves its corner when the head or the food comes within this many cells of it. */
const SHYNESS = 3;
const ARROW = 'M.5 0-.3-.42-.12 0-.3.42Z';

/** One rectangle for each straight piece of the body. */
function paintBody({ context, view }: Brush, { body }: Snake): void {
  context.beginPath();
  for (let from = 0, to = 0; from < body.length; from = ++to) {
    const way = enteredBy(body, from);
    const stride = cellOf(body, from) - cellOf(body, from + 1);
    const isInLine = (segment: number): boolean =>
      enteredBy(body, segment) === way && cellOf(body, segment) - cellOf(body, segment + 1) === stride;
    const jumps = Math.abs(stride) !== 1 && Math.abs(stride) !== view.grid.width;
    while (!jumps && to + 1 < body.length && isInLine(to)) to++;
    const [x, y] = [middleX(view, cellOf(body, from)), middleY(view, cellOf(body, from))];
    const [endX, endY] = [middleX(view, cellOf(body, to)), middleY(view, cellOf(body, to))];
    context.rect(
      Math.min(x, endX) - 0.5,
      Math.min(y, endY) - 0.5,
      Math.abs(x - endX) + 1,
      Math.abs(y - endY) + 1,
    );
  }
  context.fill();
}

export function paintMinimap(brush: Brush, game: Game, head: Point): void {
  const { context, view, sight, colours } = brush;
  const { columns, rows } = view;
  const sightWidth = sight.right - sight.left;
  const sightHeight = sight.bottom - sight.top;
  const scale = (Math.min(sightWidth, sightHeight) * MAP_SHARE) / Math.max(columns, rows);
  const foods = game.food.map(({ cell }) => ({ x: middleX(view, cell), y: middleY(view, cell) }));

  const lefts = [sight.right - MARGIN - columns * scale, sight.left + MARGIN];
  const tops = [sight.top + MARGIN, sight.bottom - MARGIN - rows * scale];
  const corners = tops.flatMap((top) =>
    lefts.map((left) => ({ left, top, right: left + columns * scale, bottom: top + rows * scale })),
  );
  const corner = corners.find(
    (place) =>
      !isInSight(place, head.x, head.y, SHYNESS) && !foods.some(({ x, y }) => isInSight(place, x, y, 0.5)),
  );
  if (!corner) return;

  placed(context, corner.left, corner.top, 0, scale, () => {
    const line = 0.08 / scale;
    context.globalAlpha = 0.85;
    context.fillStyle = colours.floor;
    context.fillRect(0, 0, columns, rows);
    context.globalAlpha = 1;
    context.strokeStyle = colours.frame;
    context.lineWidth = line * 1.6;
    context.strokeRect(0, 0, columns, rows);
    context.lineWidth = line * 0.7;
    const [left, top] = [Math.max(0, sight.left), Math.max(0, sight.top)];
    context.strokeRect(left, top, Math.min(columns, sight.right) - left, Math.min(rows, sight.bottom) - top);
    context.fillStyle = colours.snake;
    for (const snake of game.snakes) paintBody(brush, snake);
    oval(context, colours.snake, head.x, head.y, line * 2);
    context.fillStyle = colours.apple;
    for (const { x, y } of foods) context.fillRect(x - line * 2, y - line * 2, line * 4, line * 4);
  });
}

/** An arrow at the window's edge for each food that is out of sight. */
export function paintFoodArrows({ context, view, sight, colours }: Brush, game: Game, head: Point): void {
  for (const { cell } of game.food) {
    const [x, y] = [middleX(view, cell), middleY(view, cell)];
    if (isInSight(sight, x, y, 0)) continue;
    const [dx, dy] = [x - head.x, y - head.y];
    const reachX = dx ? (clamp(x, sight.left + 1, sight.right - 1) - head.x) / dx : 1;
    const reachY = dy ? (clamp(y, sight.top + 1, sight.bottom - 1) - head.y) / dy : 1;
    const reach = Math.min(...[reachX, reachY].filter((share) => share > 0), 1);
    placed(context, head.x + dx * reach, head.y + dy * reach, Math.atan2(dy, dx), 1.25, () => {
      const arrow = new Path2D(ARROW);
      stroke(context, colours.floor, 0.22, arrow);
      fill(context, colours.apple, arrow);
    });
  }
}

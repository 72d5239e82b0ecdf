import { type Brush, fill, placed, shapeOf, snap } from '../brush';
import type { Pose } from '../pose';
import { paintStar } from '../smooth/star';
import { headsOf, runsOf } from '../spine';
import type { FoodShape, Style } from '../style';
import type { Point } from '../view';

const BLOCK = 0.86;
const HOLE = 0.42;
const DIAMOND = 'M0-.46.46 0 0 .46-.46 0Z';
const QUARTER_TURN = Math.PI / 2;

function addBlock({ context, view }: Brush, x: number, y: number, size: number): void {
  const side = snap(view, size);
  context.rect(snap(view, x - side / 2), snap(view, y - side / 2), side, side);
}

function paintEyes({ context, colours }: Brush, { look, mood }: Pose): void {
  for (const y of [-0.21, 0.21]) {
    context.fillStyle = colours.eye;
    if (mood !== 'keen') {
      context.fillRect(0.08, y - 0.14, 0.1, 0.28);
      continue;
    }
    context.fillRect(-0.02, y - 0.15, 0.3, 0.3);
    context.fillStyle = colours.pupil;
    context.fillRect(0.055 + look.x * 0.075, y - 0.075 + look.y * 0.075, 0.15, 0.15);
  }
}

function paintSnake(brush: Brush, pose: Pose): void {
  const { context, view, sight, colours } = brush;
  const runs = runsOf(view, sight, pose);
  const holes: Point[] = [];
  context.beginPath();
  for (const run of runs) {
    for (const { segment, x, y, backX, backY } of run) {
      if (segment === 0 || segment >= pose.snake.body.length) continue;
      const behind = Math.max(0, Math.min(pose.head, pose.tail - segment));
      const isFull = pose.bulges.some((bulge) => Math.round(bulge) === segment);
      addBlock(brush, x + backX * behind, y + backY * behind, isFull ? 1 : BLOCK);
      if (pose.isTwin) holes.push({ x: x + backX * behind, y: y + backY * behind });
    }
  }
  context.fillStyle = colours.snake;
  context.fill();
  context.beginPath();
  for (const { x, y } of holes) addBlock(brush, x, y, HOLE);
  context.fillStyle = colours.floor;
  context.fill();
  for (const { x, y } of headsOf(runs, pose)) {
    context.beginPath();
    addBlock(brush, x, y, 0.94);
    context.fillStyle = colours.outline;
    context.fill();
    placed(context, x, y, Math.round(pose.angle / QUARTER_TURN) * QUARTER_TURN, 1, () =>
      paintEyes(brush, pose),
    );
  }
}

/** A block stood on its corner, so that food differs from the snake by more than its colour. */
function paintFood({ context, colours }: Brush, shape: FoodShape): void {
  const diamond = shapeOf(DIAMOND);
  fill(context, colours.apple, diamond);
  if (shape === 'egg') placed(context, 0, 0, 0, 0.55, () => fill(context, colours.egg, diamond));
}

export const blocks: Style = { glides: true, rounding: 0, paintSnake, paintFood, paintImpact: paintStar };

import { type Brush, clamp, FULL_TURN, fill, placed, stroke } from '../brush';
import type { Pose } from '../pose';
import { headsOf, runsOf } from '../spine';
import { paintFace } from './face';
import { markingsOf, outlineOf } from './outline';

const HEAD = { length: 0.54, width: 0.46 };

export function paintSnake(brush: Brush, pose: Pose): void {
  const { context, view, sight, colours } = brush;
  const runs = runsOf(view, sight, pose);
  const heads = headsOf(runs, pose);
  const shape = outlineOf(runs, pose, clamp(Math.round(view.cell / 7), 4, 10));
  for (const { x, y } of heads) {
    shape.moveTo(x + Math.cos(pose.angle) * HEAD.length, y + Math.sin(pose.angle) * HEAD.length);
    shape.ellipse(x, y, HEAD.length, HEAD.width, pose.angle, 0, FULL_TURN);
  }

  const { shadow, glow } = colours;
  if (shadow) placed(context, 0.03, 0.14, 0, 1, () => fill(context, shadow, shape));
  if (glow) for (const width of [0.56, 0.3]) stroke(context, glow, width, shape);
  // The fill covers the inner half of the line, and with it every place where the shape crosses itself.
  stroke(context, colours.outline, 0.1, shape);
  fill(context, colours.snake, shape);
  fill(context, colours.markings, markingsOf(runs, pose));
  for (const { x, y } of heads) placed(context, x, y, pose.angle, 1, () => paintFace(brush, pose));
}

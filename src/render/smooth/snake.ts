import { type Brush, clamp, FULL_TURN, fill, placed, stroke } from '../brush';
import type { Pose } from '../pose';
import { headsOf, runsOf } from '../spine';
import { paintFace } from './face';
import { markingShift, markingsOf, outlineOf, SPOT_RADIUS } from './outline';
import type { Piece, Trunk } from './trunk';

const HEAD = { length: 0.54, width: 0.46 };
const NO_TRUNK: Trunk = { pieces: [], first: 1, last: 0 };

function paintSpots({ context, colours }: Brush, pieces: Piece[], pose: Pose): void {
  if (pieces.length === 0) return;
  const phase = 0.5 - markingShift(pose);
  for (const { line, spacing } of pieces) {
    context.setLineDash([0.01, spacing - 0.01]);
    context.lineDashOffset = phase * spacing;
    stroke(context, colours.markings, 2 * SPOT_RADIUS, line);
  }
  context.setLineDash([]);
}

function paintBody({ context, colours }: Brush, shapes: Path2D[]): void {
  const { shadow, glow } = colours;
  const fillAll = (colour: string): void => {
    for (const shape of shapes) fill(context, colour, shape);
  };
  if (shadow) placed(context, 0.03, 0.14, 0, 1, () => fillAll(shadow));
  if (glow) {
    // As one path, or it would shine twice where two pieces meet.
    const whole = new Path2D();
    for (const shape of shapes) whole.addPath(shape);
    for (const width of [0.56, 0.3]) stroke(context, glow, width, whole);
  }
  // The fill covers the inner half of the line, and with it every place where shapes meet or cross.
  for (const shape of shapes) stroke(context, colours.outline, 0.1, shape);
  fillAll(colours.snake);
}

/** Without the cached `trunk` every frame outlines the whole body, which is slow only for a long snake. */
export function paintSnake(brush: Brush, pose: Pose, { pieces, first, last } = NO_TRUNK): void {
  const { context, view, colours } = brush;
  const ends =
    first > last
      ? runsOf(brush, pose)
      : [...runsOf(brush, pose, 0, first - 1), ...runsOf(brush, pose, last + 1)];
  const heads = headsOf(ends, pose);
  const shape = outlineOf(ends, pose, clamp(Math.round(view.cell / (6 * view.ratio)), 4, 8));
  for (const { x, y } of heads) {
    shape.moveTo(x + Math.cos(pose.angle) * HEAD.length, y + Math.sin(pose.angle) * HEAD.length);
    shape.ellipse(x, y, HEAD.length, HEAD.width, pose.angle, 0, FULL_TURN);
  }

  paintBody(brush, [shape, ...pieces.map((piece) => piece.shape)]);
  paintSpots(brush, pieces, pose);
  fill(context, colours.markings, markingsOf(ends, pose));
  for (const { x, y } of heads) placed(context, x, y, pose.angle, 1, () => paintFace(brush, pose));
}

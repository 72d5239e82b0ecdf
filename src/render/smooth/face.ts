import { type Brush, fill, oval, placed, shapeOf, stroke } from '../brush';
import type { Pose } from '../pose';

const EYE = { x: 0.03, y: 0.235, roam: 0.085 };

/** Path data for the same disc on both sides of the head. */
function pair(x: number, y: number, radius: number, shiftY = 0): string {
  const disc = (middle: number): string =>
    `M${x - radius} ${middle + shiftY}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0`;
  return disc(-y) + disc(y);
}

const NOSTRILS = pair(0.4, 0.1, 0.032);
const LIDS = pair(EYE.x, EYE.y, 0.24);
const WHITES = pair(EYE.x, EYE.y, 0.2);
const PUPILS = pair(EYE.x, EYE.y, 0.11);
const GLINTS = pair(EYE.x - 0.035, EYE.y, 0.032, -0.035);
const TONGUE = 'M0 0H.24M.34-.08.24 0 .34.08';
const SHUT_EYES = {
  dazed: 'M-.05-.315l.16.16m-.16 0 .16-.16M-.05.155l.16.16m-.16 0 .16-.16',
  glad: 'M-.01-.335q.18.1 0 .2M-.01.135q.18.1 0 .2',
};

function paintMouth({ context, colours }: Brush, { mouth, tongue }: Pose): void {
  if (tongue > 0)
    placed(context, 0.5, 0, 0, tongue, () => stroke(context, colours.apple, 0.065, shapeOf(TONGUE)));
  if (mouth === 0) {
    fill(context, colours.outline, shapeOf(NOSTRILS));
    return;
  }
  const depth = 0.2 * mouth;
  const width = 0.16 + 0.15 * mouth;
  oval(context, colours.pupil, 0.42, 0, depth + 0.03, width + 0.03);
  oval(context, colours.apple, 0.42 + depth * 0.3, 0, depth * 0.55, width * 0.5);
  for (const side of [-1, 1])
    oval(context, colours.eye, 0.42 - depth * 0.4, side * width * 0.5, depth * 0.4, 0.04);
}

/** In the head's own frame: x ahead, y to its right. It leaves that frame shifted. */
export function paintFace(brush: Brush, pose: Pose): void {
  const { context, colours } = brush;
  const { mouth, mood, look } = pose;
  paintMouth(brush, pose);
  if (mouth > 0) context.translate(-0.09 * mouth, 0);
  fill(context, colours.outline, shapeOf(LIDS));
  fill(context, colours.eye, shapeOf(WHITES));
  if (mood !== 'keen') {
    stroke(context, colours.pupil, 0.07, shapeOf(SHUT_EYES[mood]));
    return;
  }
  context.translate(look.x * EYE.roam, look.y * EYE.roam);
  fill(context, colours.pupil, shapeOf(PUPILS));
  fill(context, colours.eye, shapeOf(GLINTS));
}

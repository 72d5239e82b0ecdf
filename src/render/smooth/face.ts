import { type Brush, oval, placed, shapeOf, stroke } from '../brush';
import type { Pose } from '../pose';

const EYE = { x: 0.03, y: 0.235, radius: 0.2, pupil: 0.11, roam: 0.085 };
const TONGUE = 'M0 0H.24M.34-.08.24 0 .34.08';
const DAZED_EYE = 'M-.08-.08.08.08M-.08.08.08-.08';
const GLAD_EYE = 'M-.04-.1Q.14 0-.04.1';

function paintMouth({ context, colours }: Brush, { mouth, tongue }: Pose): void {
  if (tongue > 0) {
    placed(context, 0.48, 0, 0, tongue, () => stroke(context, colours.apple, 0.065, shapeOf(TONGUE)));
  }
  if (mouth === 0) {
    for (const side of [-1, 1]) oval(context, colours.outline, 0.37, side * 0.1, 0.035, 0.028);
    return;
  }
  const depth = 0.2 * mouth;
  const width = 0.16 + 0.15 * mouth;
  oval(context, colours.outline, 0.4, 0, depth + 0.045, width + 0.045);
  oval(context, colours.pupil, 0.4, 0, depth, width);
  oval(context, colours.apple, 0.4 + depth * 0.3, 0, depth * 0.55, width * 0.5);
  for (const side of [-1, 1])
    oval(context, colours.eye, 0.4 - depth * 0.4, side * width * 0.5, depth * 0.4, 0.04);
}

function paintEye({ context, colours }: Brush, { look, mood }: Pose): void {
  oval(context, colours.outline, 0, 0, EYE.radius + 0.04);
  oval(context, colours.eye, 0, 0, EYE.radius);
  if (mood !== 'keen') {
    stroke(context, colours.pupil, 0.07, shapeOf(mood === 'dazed' ? DAZED_EYE : GLAD_EYE));
    return;
  }
  const x = look.x * EYE.roam;
  const y = look.y * EYE.roam;
  oval(context, colours.pupil, x, y, EYE.pupil);
  oval(context, colours.eye, x - 0.035, y - 0.035, 0.032);
}

/** In the head's own frame: x ahead, y to its right. */
export function paintFace(brush: Brush, pose: Pose): void {
  paintMouth(brush, pose);
  for (const side of [-1, 1]) {
    placed(brush.context, EYE.x - pose.mouth * 0.09, side * EYE.y, 0, 1, () => paintEye(brush, pose));
  }
}

import { type Brush, fill, oval, shapeOf, stroke } from '../brush';
import type { FoodShape } from '../style';

const APPLE = 'M0-.24C.2-.4.44-.26.42.03.4.3.2.46 0 .39-.2.46-.4.3-.42.03-.44-.26-.2-.4 0-.24';
const STALK = 'M0-.22Q-.01-.36-.08-.44';
const LEAF = 'M.02-.3C.04-.47.2-.53.33-.48.31-.34.17-.26.02-.3';
const EGG = 'M0-.43C.2-.43.34-.1.34.1.34.31.19.43 0 .43-.19.43-.34.31-.34.1-.34-.1-.2-.43 0-.43';
const EGG_SPOTS = [
  [0.1, -0.14, 0.055],
  [-0.13, 0.08, 0.07],
  [0.12, 0.21, 0.06],
] as const;

/** For menus, which show it outside a canvas. */
export const APPLE_ART = [
  [APPLE, 'apple'],
  [LEAF, 'leaf'],
] as const;

function paintApple({ context, colours }: Brush): void {
  stroke(context, colours.leaf, 0.07, shapeOf(STALK));
  fill(context, colours.apple, shapeOf(APPLE));
  fill(context, colours.leaf, shapeOf(LEAF));
  oval(context, '#ffffff99', -0.2, -0.07, 0.06, 0.12, 0.45);
}

function paintEgg({ context, colours }: Brush): void {
  const shell = shapeOf(EGG);
  stroke(context, colours.apple, 0.13, shell);
  fill(context, colours.egg, shell);
  for (const [x, y, radius] of EGG_SPOTS) oval(context, colours.apple, x, y, radius);
}

export function paintSmoothFood(brush: Brush, shape: FoodShape): void {
  const { context, colours } = brush;
  if (colours.shadow) oval(context, colours.shadow, 0.02, 0.36, 0.36, 0.14);
  if (colours.glow) for (const radius of [0.72, 0.56]) oval(context, `${colours.apple}24`, 0, 0.04, radius);
  if (shape === 'egg') paintEgg(brush);
  else paintApple(brush);
}

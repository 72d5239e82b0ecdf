import { blocks } from './blocks/blocks';
import { pixels } from './pixels/pixels';
import { smooth } from './smooth/smooth';
import { paintSnake } from './smooth/snake';
import { trunkOf } from './smooth/trunk';
import type { Style } from './style';
import type { Theme } from './themes/theme';

export const STYLES: Readonly<Record<Theme['style'], Style>> = {
  smooth: {
    ...smooth,
    paintSnake: (brush, pose) => paintSnake(brush, pose, trunkOf(brush.view, brush.sight, pose)),
  },
  blocks,
  pixels,
};

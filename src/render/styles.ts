import { paintSmoothFood } from './smooth/food';
import { paintSmoothSnake } from './smooth/snake';
import type { Style } from './style';
import type { Theme } from './themes/theme';

const smooth: Style = {
  glides: true,
  rounding: 1.8,
  paintSnake: paintSmoothSnake,
  paintFood: paintSmoothFood,
};

export const STYLES: Readonly<Record<Theme['style'], Style>> = { smooth, blocks: smooth, pixels: smooth };

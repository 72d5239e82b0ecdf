import type { Style } from '../style';
import { paintSmoothFood } from './food';
import { paintSnake } from './snake';
import { paintStar } from './star';

export const smooth: Style = {
  glides: true,
  rounding: 1.8,
  paintSnake,
  paintFood: paintSmoothFood,
  paintImpact: paintStar,
};

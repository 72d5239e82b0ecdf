import type { DrawingStyle } from '../style';
import { paintSmoothFood } from './food';
import { paintSnake } from './snake';
import { paintStar } from './star';

export const smooth: DrawingStyle = {
  glides: true,
  rounding: 1.8,
  paintSnake,
  paintFood: paintSmoothFood,
  paintImpact: paintStar,
};

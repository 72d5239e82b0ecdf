import type { Brush } from './brush';
import type { Pose } from './pose';

export type FoodShape = 'apple' | 'egg';

/** One way of drawing what is on the board. A theme picks a style and gives it colours. */
export interface Style {
  /** False if things jump from cell to cell, with no effects in between. */
  glides: boolean;
  /** Of the window's corners, in frame widths. */
  rounding: number;
  paintSnake(brush: Brush, pose: Pose): void;
  /** Around the origin, one cell large. */
  paintFood(brush: Brush, shape: FoodShape): void;
  /** The mark of a crash, around the origin. */
  paintImpact(brush: Brush): void;
}

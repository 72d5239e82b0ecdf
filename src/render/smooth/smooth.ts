import type { Style } from '../style';
import { paintFood } from './food';
import { paintSnake } from './snake';
import { paintStar } from './star';

export const smooth: Style = { glides: true, rounding: 1.8, paintSnake, paintFood, paintImpact: paintStar };

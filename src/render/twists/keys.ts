import { lockArt } from '../scenery/art';
import type { TwistView } from './twist-view';

export const keysView: TwistView = {
  thumbnail: { food: [[4, 3, { isLocked: true }]], things: [[4, 1, 'key']] },
  foodLook: ({ isLocked, number }) => (isLocked ? { instead: lockArt(number) } : undefined),
};

import type { TwistView } from './twist-view';

export const bricksView: TwistView = {
  thumbnail: {
    walls: [
      [4, 0],
      [3, 2],
      [5, 3],
    ],
  },
};

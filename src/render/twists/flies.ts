import { oval } from '../brush';
import type { TwistView } from './twist-view';

export const fliesView: TwistView = {
  thumbnail: {
    food: [
      [4, 1, { course: 0 }],
      [3, 3, { course: 1 }],
    ],
  },
  foodLook: ({ course, isLocked }, { game, isAnimated }) => ({
    isSmall: course !== undefined,
    paintUnder({ context, colours }) {
      for (const side of course === undefined || isLocked ? [] : [-1, 1]) {
        const tilt = side * (isAnimated && game.tick % 2 ? -0.7 : -0.3);
        oval(context, colours.magic, side * 0.38, -0.2, 0.25, 0.15, tilt);
        oval(context, colours.egg, side * 0.38, -0.2, 0.2, 0.1, tilt);
      }
    },
  }),
};

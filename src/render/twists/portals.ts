import { portalArt, portalRingArt } from '../scenery/art';
import type { TwistView } from './twist-view';

export const portalsView: TwistView = {
  thumbnail: {
    food: [
      [4, 1],
      [3, 3, { number: 0, isSecond: true }],
    ],
  },
  openings: { passage: portalArt(0).slice(0, 3) },
  foodLook(food, { game }) {
    const isPaired =
      food.isSecond || game.food.some((other) => other !== food && other.number === food.number);
    return isPaired ? { isSmall: true, over: portalRingArt(food.number) } : undefined;
  },
};

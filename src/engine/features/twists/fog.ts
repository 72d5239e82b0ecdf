import type { Feature } from '../../state';
import { meals } from '../things';

/** The radius of the light, in fortieths of a cell. It loses one each step. */
export const LIGHT = { perCell: 40, first: 200, least: 110, most: 260, meal: 45 };

/** Only cells near the head are lit; a meal widens the light, and time narrows it. */
export const fog: Feature = {
  setUp(game) {
    game.gauges.light = LIGHT.first;
  },
  after: {
    feed({ gauges }, context) {
      const light = (gauges.light ?? 0) - 1 + meals(context).length * LIGHT.meal;
      gauges.light = Math.max(LIGHT.least, Math.min(LIGHT.most, light));
    },
  },
};

import type { Rules } from '../engine/rules';

/** Tuned with the bots: `npm run bench -- arcade` says how long a first game lasts, and what skill is worth. */
export const ARCADE_RULES: Rules = {
  width: 20,
  height: 18,
  edges: 'kill',
  stepMs: 190,
  starts: [{ x: 4, y: 9, heading: 'right', length: 3 }],
  foods: 1,
  foodScore: 10,
  arcade: {
    foodsPerLevel: 5,
    fasterByMs: 7,
    fastestMs: 70,
    blocksPerLevel: 2,
    foodsPerItem: 4,
    comboSteps: 18,
    mostMultiplier: 5,
  },
};

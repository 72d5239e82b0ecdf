import type { Rules } from '../engine/rules';

export const ARCADE: Rules = {
  width: 18,
  height: 16,
  edges: 'kill',
  stepMs: 150,
  starts: [{ x: 4, y: 8, heading: 'right', length: 4 }],
  foods: 2,
  foodScore: 10,
  arcade: {
    foodsPerLevel: 5,
    fasterByMs: 8,
    fastestMs: 70,
    blocksPerLevel: 2,
    foodsPerItem: 4,
    comboSteps: 13,
    mostMultiplier: 5,
  },
};

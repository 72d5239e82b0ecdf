import type { Rules } from '../engine/rules';

export const STAGES: Rules = {
  width: 20,
  height: 19,
  edges: 'wrap',
  stepMs: 200,
  starts: [{ x: 2, y: 18, heading: 'right', length: 3 }],
  foods: 1,
  foodScore: 1,
  levels: { count: 3, foodsEach: 3 },
};

export const RUSH: Rules = {
  width: 34,
  height: 21,
  edges: 'kill',
  stepMs: 200,
  starts: [{ x: 8, y: 8, heading: 'right', length: 5, trail: 'down' }],
  foods: 1,
  foodScore: 100,
  speedUp: { everyFoods: 4, byMs: 25, downToMs: 50 },
};

export const YARD: Rules = {
  width: 100,
  height: 100,
  edges: 'kill',
  stepMs: 100,
  starts: [{ x: 50, y: 50, heading: 'right', length: 1 }],
  foods: 1,
  foodScore: 5,
};

export const WRAP: Rules = {
  width: 34,
  height: 24,
  edges: 'wrap',
  stepMs: 100,
  starts: [{ x: 3, y: 1, heading: 'right', length: 3 }],
  foods: 1,
  foodScore: 10,
};

export const TURBO: Rules = {
  width: 40,
  height: 30,
  edges: 'kill',
  stepMs: 75,
  starts: [{ x: 10, y: 15, heading: 'right', length: 6 }],
  foods: 1,
  foodScore: 1,
};

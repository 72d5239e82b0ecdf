import { expect, test } from 'vitest';
import { stickDirection } from '../../src/input/stick';

test.each([
  ['drift is nothing', 0.4, 0.1, undefined, undefined],
  ['a push counts', 0.6, 0.1, undefined, 'right'],
  ['a push that slackens holds', 0.4, 0.1, 'right', 'right'],
  ['the middle lets go', 0.2, 0.1, 'right', undefined],
  ['a diagonal keeps its way', 0.65, 0.75, 'right', 'right'],
  ['rolling on turns', 0.5, 0.85, 'right', 'down'],
  ['a flick across turns', -0.9, 0, 'right', 'left'],
])('%s', (_, x, y, last, expected) => {
  expect(stickDirection(x, y, last)).toBe(expected);
});

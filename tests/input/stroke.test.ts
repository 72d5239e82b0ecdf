import { expect, test } from 'vitest';
import { followStroke, startStroke } from '../../src/input/stroke';

/** The turns of a finger that is drawn through these corners, sampled every `grain` pixels. */
function turnsOf(corners: number[][], grain = 2) {
  const stroke = startStroke(0, 0);
  const turns = [];
  let [x, y] = [0, 0];
  for (const [toX, toY] of corners) {
    const samples = Math.ceil(Math.hypot(toX - x, toY - y) / grain);
    for (let sample = 1; sample <= samples; sample++) {
      turns.push(
        followStroke(stroke, x + ((toX - x) * sample) / samples, y + ((toY - y) * sample) / samples, 15),
      );
    }
    [x, y] = [toX, toY];
  }
  return turns.filter(Boolean).join(' ');
}

test.each([
  [
    'a tap that wobbles',
    [
      [6, 4],
      [-3, 8],
    ],
    '',
  ],
  ['a short flick', [[0, -18]], 'up'],
  ['a long swipe', [[300, 0]], 'right'],
  ['a swipe that drifts', [[300, 120]], 'right'],
  [
    'a diagonal that wavers',
    [
      [50, 45],
      [95, 100],
      [150, 145],
      [195, 200],
    ],
    'right',
  ],
  [
    'an L',
    [
      [0, 200],
      [20, 200],
    ],
    'down right',
  ],
  [
    'a U',
    [
      [0, 80],
      [40, 80],
      [40, 0],
    ],
    'down right up',
  ],
  [
    'a staircase',
    [
      [25, 0],
      [25, 25],
      [50, 25],
      [50, 50],
    ],
    'right down right down',
  ],
])('%s', (_, corners, turns) => {
  for (const grain of [1, 3, 10]) expect(turnsOf(corners, grain)).toBe(turns);
});

test('a rounded U gives its three directions once each', () => {
  const arc = Array.from({ length: 30 }, (_, index) => {
    const angle = (Math.PI * (index + 1)) / 30;
    return [40 - 40 * Math.cos(angle), 60 + 40 * Math.sin(angle)];
  });
  expect(turnsOf([[0, 60], ...arc, [80, 0]])).toBe('down right up');
});

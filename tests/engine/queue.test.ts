import { expect, test } from 'vitest';
import { enqueue } from '../../src/engine/queue';
import { board } from '../support/board';

test.each([
  ['up left', 'up left'],
  ['right left', ''],
  ['up up down left', 'up left'],
  ['up right down', 'up right down'],
  ['up left down right', 'up left down'],
])('heading right, "%s" queues "%s"', (pressed, queued) => {
  const [snake] = board('o > . *').snakes;
  const queue = [];
  for (const direction of pressed.split(' ')) enqueue(queue, snake, direction);
  expect(queue.join(' ')).toBe(queued);
});

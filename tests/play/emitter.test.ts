import { expect, test } from 'vitest';
import { createEmitter } from '../../src/play/emitter';

test('listeners hear the same order, wherever they stand beside one that causes an event', () => {
  const { listen, emit } = createEmitter();
  const [before, after] = [[], []];
  listen((event) => before.push(event));
  listen((event) => event === 'stepped' && emit('paused'));
  listen((event) => after.push(event));
  emit('stepped');
  emit('resumed');
  expect(before).toEqual(['stepped', 'paused', 'resumed']);
  expect(after).toEqual(before);
});

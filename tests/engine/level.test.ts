import { expect, test } from 'vitest';
import { cellOf } from '../../src/engine/body';
import { thingsOf } from '../../src/engine/features/things';
import { createGame } from '../../src/engine/game';
import { levelRules } from '../../src/modes/levels/level';
import { seeds } from '../bots/play';
import { picture, steer, trim } from '../support/board';
import { drawnLevel } from '../support/levels';

const start = (text: string, settings = {}, seed = 1) =>
  createGame(levelRules(drawnLevel(text, settings)), seed);

test('a portal works both ways, and keeps the heading', () => {
  const game = start(`
    . > 1 . .
    . . . . *
    . . 1 . .`);
  steer(game, '..');
  expect(picture(game)).toBe(
    trim(`
    . . . . .
    . . . . .
    . . o > .`),
  );
  steer(game, 'ULD');
  expect(cellOf(game.snakes[0].body, 0)).toBe(2);
});

test('a portal that the body lies on is a crash', () => {
  const game = start(
    `
    . . . . > 1
    . 1 . . . .
    . . . . . *`,
    { length: 5 },
  );
  steer(game, '..DLU');
  expect(game.snakes[0].crash?.cause).toBe('self');
});

test('a portal that leads the head to its own cell is a crash', () => {
  const game = start('. > 1 *\n. . 1 .');
  steer(game, '.U');
  expect(game.snakes[0].crash?.cause).toBe('self');
});

test.each([
  ['. > a A A *', 'won', undefined],
  ['. > b A . *', 'lost', 'lock'],
  ['. > a A B *', 'lost', 'lock'],
])('a key opens the doors of its own letter: %s is %s', (text, status, cause) => {
  const game = start(text);
  steer(game, '....');
  expect([game.status, game.snakes[0].crash?.cause]).toEqual([status, cause]);
});

test('a hazard moves every second step, and turns back at a wall', () => {
  const game = start(`
    . - . # . . . . *
    . > . . . . . . .`);
  const places = [1, 2, 3, 4, 5, 6].map(() => steer(game, '.') && thingsOf(game, 'hazard')[0].cell);
  expect(places).toEqual([1, 2, 2, 1, 1, 0]);
});

test.each([
  ['. . . | . *', 'hazard'],
  ['. . | . . *', undefined],
])('a hazard hurts only a head: under %s the crash is %s', (row, cause) => {
  const game = start(`${row}\n. > . . . .`);
  steer(game, '..');
  expect(game.snakes[0].crash?.cause).toBe(cause);
});

test('the goal wins, whatever food is left', () => {
  const game = start('. > * * *', { goal: 2 });
  steer(game, '...');
  expect([game.status, game.steps]).toEqual(['won', 2]);
});

test('further food appears only where it can be eaten', () => {
  const text = `
    . > . # . .
    . . . # . .
    . # # # . .`;
  const cells = seeds(40).map((seed) => start(text, { goal: 3 }, seed).food[0].cell);
  expect(new Set(cells)).toEqual(new Set([2, 6, 7, 8]));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots/bots';
import { createGame } from '../../src/engine/game';
import { startCells } from '../../src/engine/setup';
import { step } from '../../src/engine/step';
import { contestRules, winnerOf } from '../../src/modes/contest';
import { board } from '../support/board';
import { anySeed } from '../support/games';

const people = (count) => contestRules(Array(count).fill(false));
const NEVER = { contest: { closesAt: 999, closesEvery: 9 } };

test.each([2, 3, 4, 5, 6, 7, 8])('%i snakes start in rows of their own, the same from both ends', (count) => {
  const rules = people(count);
  const rows = rules.starts.map(({ y }) => y);
  expect(new Set(rows).size).toBe(count);
  expect(rules.starts.flatMap((start) => startCells(rules, start)).every((cell) => cell >= 0)).toBe(true);
  if (count % 2 === 0) expect(rows.map((y) => rules.height - 1 - y).reverse()).toEqual(rows);
});

test.each([
  ['the last alive takes the round', '. o o >\n. . . .\no > . .', 'won', 1],
  ['head on, the longer does', 'o o > . < o\n. . . . . .\n. . . . . .', 'won', 0],
  ['two that die together draw', 'o > . < o\n. . . . .\n. . . . .', 'lost', undefined],
  ['it goes on while two live', '. . o >\no > . .\n. . . .\no > . .', 'playing', undefined],
])('%s', (_name, picture, status, winner) => {
  const game = board(picture, NEVER);
  step(game, []);
  expect([game.status, winnerOf(game)]).toEqual([status, winner]);
});

test('when only bots are left the round ends, and the longest takes it', () => {
  const game = board('. . o o >\n. . . . .\n. o > . .\n. . . . .\no o > . .', NEVER);
  for (const start of game.rules.starts.slice(1)) start.isBot = true;
  step(game, []);
  expect([game.status, winnerOf(game)]).toEqual(['lost', 2]);
});

test('every round ends; each wall is announced for 4 s, and no food lies in one', () => {
  let walled = 0;
  fc.assert(
    fc.property(anySeed, fc.integer({ min: 2, max: 8 }), (seed, count) => {
      const game = createGame(people(count), seed);
      const announcedAt = new Map();
      while (game.status === 'playing') {
        step(
          game,
          game.snakes.map((_, index) => BOTS.hard(game, index)),
        );
        for (const { cell, since } of game.things) announcedAt.set(cell, since);
        const walls = [...game.walls.keys()].filter((cell) => game.walls[cell]);
        expect(walls.filter((cell) => !(game.tick - announcedAt.get(cell) >= 32))).toEqual([]);
        expect(game.food.filter(({ cell }) => announcedAt.has(cell))).toEqual([]);
        expect(game.tick).toBeLessThanOrEqual(240 + 32 * (game.rules.height / 2) + 1);
      }
      walled += game.walls[0];
    }),
    { numRuns: 10 },
  );
  expect(walled).toBeGreaterThan(0);
});

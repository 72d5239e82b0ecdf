import { expect, test } from 'vitest';
import { step } from '../../src/engine/step';
import { board } from '../support/board';

test.each([
  ['an open board', 'o > * . . . . . . . . . .', 10],
  ['a crowded board', `o > * ${'# '.repeat(120)}. . . .`, 4],
])('on %s, food is as likely on each free cell', (_, text, freeCells) => {
  const games = 4000;
  const counts = new Map();
  for (let seed = 0; seed < games; seed++) {
    const game = { ...board(text), seed };
    step(game, []);
    counts.set(game.food[0].cell, (counts.get(game.food[0].cell) ?? 0) + 1);
  }
  const expected = games / freeCells;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts.size).toBe(freeCells);
  // A fair draw passes this 999 times in 1,000 at nine degrees of freedom; these seeds are fixed.
  expect(chiSquare).toBeLessThan(27.9);
});

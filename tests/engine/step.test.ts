import { describe, expect, test } from 'vitest';
import { clone } from '../../src/engine/setup';
import { step } from '../../src/engine/step';
import { board, picture, trim } from '../support/board';
import { snapshot } from '../support/games';

const causes = (game) => game.snakes.map(({ crash }) => crash?.cause ?? 'alive');

describe('one snake', () => {
  test('the head may enter the cell that its tail is leaving', () => {
    const game = board(`
      . . . *
      . < o .
      . o o .
    `);
    step(game, ['down']);
    expect(picture(game)).toBe(
      trim(`
      . . . .
      . o o .
      . v o .
    `),
    );
  });

  test('any other cell of its body kills it, and it stays where it was', () => {
    const game = board(`
      . . . *
      . < o .
      o o o .
    `);
    const events = step(game, ['down']);
    expect(picture(game)).toBe(
      trim(`
      . . . .
      . x o .
      o o o .
    `),
    );
    expect(events.at(-1)).toEqual({ type: 'crashed', snake: 0, crash: { cause: 'self', cell: 9 } });
    expect(game.status).toBe('lost');
  });

  test('eating scores and grows in the same step', () => {
    const game = board('o > * . .', { foodScore: 10 });
    const events = step(game, []);
    expect(picture(game)).toBe('o o > . .');
    expect(game.snakes[0].score).toBe(10);
    expect(events.map(({ type }) => type)).toEqual(['ate', 'foodAppeared']);
  });

  test.each([
    ['o > . . *', '. o > . .'],
    ['. > . . *', '. . > . .'],
  ])('a reversal is ignored: %s', (before, after) => {
    const game = board(before);
    expect(step(game, ['left'])).toEqual([]);
    expect(picture(game)).toBe(after);
  });

  test.each([
    ['kill', '* . o >', '. . o x', 'edge'],
    ['wrap', '. * o >', '> . . o', 'alive'],
    ['kill', '* o > #', '. o x #', 'wall'],
  ])('with edges that %s, %s becomes %s', (edges, before, after, cause) => {
    const game = board(before, { edges });
    step(game, []);
    expect([picture(game), causes(game)]).toEqual([after, [cause]]);
  });

  test('food appears at once in the one free cell, and the game is won when there is none', () => {
    const game = board(`
      o o >
      o . *
    `);
    step(game, ['down']);
    expect(picture(game, { food: true })).toBe('o o o\no * v');
    expect(step(game, ['left']).at(-1)).toEqual({ type: 'won' });
    expect([game.status, game.food]).toEqual(['won', []]);
  });

  test('with several foods, the game goes on until the last is eaten', () => {
    const game = board('o > * *', { foods: 3 });
    step(game, []);
    expect(game.status).toBe('playing');
    step(game, []);
    expect(game.status).toBe('won');
  });

  test('a game that has stopped stays as it is', () => {
    const game = board('* o >');
    step(game, []);
    const ended = snapshot(game);
    expect(step(game, ['up'])).toEqual([]);
    expect(snapshot(game)).toEqual(ended);
  });

  test('a clone shares nothing that a step changes', () => {
    const game = board('o > * . .');
    const before = snapshot(game);
    const copy = clone(game);
    step(copy, []);
    expect(snapshot(game)).toEqual(before);
    step(game, []);
    expect(snapshot(game)).toEqual(snapshot(copy));
  });
});

describe('several snakes', () => {
  test.each([
    ['o o > . < o *', ['alive', 'headOn']],
    ['o > . < o o *', ['headOn', 'alive']],
    ['o > . < o . *', ['headOn', 'headOn']],
    ['o o > < o . *', ['alive', 'headOn']],
    ['o > < o o . *', ['headOn', 'alive']],
    ['> < . . . . *', ['headOn', 'headOn']],
  ])('head on, the shorter dies, and at equal length both: %s', (before, expected) => {
    const game = board(before);
    step(game, []);
    expect(causes(game)).toEqual(expected);
  });

  test('only the survivor of a head-on meeting gets the food', () => {
    const game = board('o > * < o o');
    step(game, []);
    expect(game.snakes.map(({ score }) => score)).toEqual([0, 1]);
  });

  test.each([
    ['* .', 'snake'],
    ['. *', 'alive'],
  ])("another's tail makes room unless that snake eats: %s", (ahead, cause) => {
    const game = board(`> o > ${ahead}`);
    step(game, []);
    expect(causes(game)).toEqual([cause, 'alive']);
  });

  test('the game goes on while one lives, and a dead snake is not solid', () => {
    const game = board('* > . o > #');
    for (let steps = 0; steps < 3; steps++) step(game, []);
    expect([game.status, causes(game)]).toEqual(['playing', ['alive', 'wall']]);
  });
});

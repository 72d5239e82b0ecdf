import { expect, test } from 'vitest';
import { boardFor } from '../../src/bots/board';
import { BOTS, canFill } from '../../src/bots/bots';
import { TWIST_IDS } from '../../src/engine/features/twists/twists';
import { createGame } from '../../src/engine/game';
import { ARCADE_RULES } from '../../src/modes/arcade';
import { classicRules, DEFAULT_CLASSIC } from '../../src/modes/classic';
import { levelRules } from '../../src/modes/levels/level';
import { board, put } from '../support/board';
import { drawnLevel } from '../support/levels';
import { meanScore, playOut, seeds } from './play';

const twisted = (id: string) => ({ ...classicRules(DEFAULT_CLASSIC), twists: [id] });

test.each(TWIST_IDS)('hard eats well under %s', (id) => {
  const scores = seeds(5).map(
    (seed) => playOut(createGame(twisted(id), seed), BOTS.hard, 1000).snakes[0].score,
  );
  expect(Math.min(...scores)).toBeGreaterThan(20);
});

test('skill shows in the arcade score', () => {
  const [easy, normal, hard] = [BOTS.easy, BOTS.normal, BOTS.hard].map((bot) =>
    meanScore(ARCADE_RULES, bot, 8, 3000),
  );
  expect(normal).toBeGreaterThan(easy * 1.5);
  expect(hard).toBeGreaterThan(normal * 1.5);
});

test('hard fetches a key, takes a portal and gets past hazards', () => {
  const level = drawnLevel(`
    . . . . . # . . | . . .
    . > . . # # . . . . . .
    . . . A 1 # 1 . . | . *
    a . . . # # . . . . . .
    . . . . . # . . . . . .`);
  expect(playOut(createGame(levelRules(level), 1), BOTS.hard, 100).status).toBe('won');
});

test('poison is shunned, unless it is the only way on', () => {
  const isShunned = (text: string) => {
    const game = board(text, { twists: ['poison'] });
    const { cell } = put(game, 'poison', 2, 0);
    return boardFor(game, 0).isDeadly(cell, 1);
  };
  expect(['o > . *\n. . . .', 'o > . *\n. # . .'].map(isShunned)).toEqual([true, false]);
});

test('only plain rules and fog can be filled', () => {
  expect(TWIST_IDS.filter((id) => canFill(twisted(id)))).toEqual(['fog']);
  expect([ARCADE_RULES, levelRules(drawnLevel('. > . *\n. . . .'))].map(canFill)).toEqual([false, false]);
});

import { createGame } from '../../src/engine/game';
import { beginNextTry } from '../../src/engine/setup';
import { isBetweenLevels, isFinished, totalScore } from '../../src/engine/state';
import { step } from '../../src/engine/step';

export const square = (side: number, length = 4) => ({
  width: side,
  height: side,
  edges: 'kill',
  stepMs: 100,
  starts: [{ x: 4, y: side / 2, heading: 'right', length }],
  foods: 1,
  foodScore: 1,
});

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Lets a bot steer every snake until the game is over or has taken `steps` in all. */
export function playOut(game, bot, steps = 500_000, afterStep = (_events) => {}) {
  while (game.steps < steps && !isFinished(game)) {
    if (isBetweenLevels(game)) beginNextTry(game);
    const turns = game.snakes.map((_, index) => bot(game, index));
    afterStep(step(game, turns));
  }
  return game;
}

export const meanScore = (rules, bot, games: number, steps?: number) =>
  mean(seeds(games).map((seed) => totalScore(playOut(createGame(rules, seed), bot, steps))));

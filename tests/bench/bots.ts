import { BOTS } from '../../src/bots/bots.ts';
import { createGame } from '../../src/engine/game.ts';
import { classicRules, DEFAULT_CLASSIC } from '../../src/modes/classic.ts';
import { mean, meanScore, playOut, seeds, square } from '../bots/play.ts';

const GAMES = 100;
const MEAN_STEPS = 55_000;
/** Ends the game of a bot that only chases its tail. */
const CLASSIC_STEPS = 30_000;
const LEAD = 1.5;

export function* bots() {
  const rules = square(30);
  const games = seeds(GAMES).map((seed) => playOut(createGame(rules, seed), BOTS.perfect));
  const filled = games.filter((game) => game.status === 'won').length;
  const steps = mean(games.map((game) => game.steps));
  yield {
    measure: 'The perfect bot on 30×30',
    figure: `fills ${filled} of ${GAMES} boards in a mean of ${Math.round(steps).toLocaleString('en')} steps`,
    target: `all, in ${MEAN_STEPS.toLocaleString('en')}`,
    holds: filled === GAMES && steps <= MEAN_STEPS,
  };
  const [easy, normal, hard] = [BOTS.easy, BOTS.normal, BOTS.hard].map((bot) =>
    meanScore(classicRules(DEFAULT_CLASSIC), bot, GAMES, CLASSIC_STEPS),
  );
  yield {
    measure: `Mean classic score of the easy, normal and hard bots in ${GAMES} games`,
    figure: `${easy.toFixed(1)}, ${normal.toFixed(1)} and ${hard.toFixed(1)}`,
    target: `each ${LEAD}× the one before`,
    holds: normal >= easy * LEAD && hard >= normal * LEAD,
  };
}

import { BOTS } from '../../src/bots/bots.ts';
import { createGame } from '../../src/engine/game.ts';
import { totalScore } from '../../src/engine/state.ts';
import { ARCADE_RULES } from '../../src/modes/arcade.ts';
import { playOut, seeds } from '../bots/play.ts';
import { median } from './bench.ts';

const GAMES = 100;
/** Ends the game of a bot that only chases its tail. */
const MOST_STEPS = 5000;
const [LEAST_SECONDS, MOST_SECONDS] = [45, 75];
const LEAD = 1.5;

export function* arcade() {
  const games = [BOTS.easy, BOTS.normal, BOTS.hard].map((bot) =>
    seeds(GAMES).map((seed) => playOut(createGame(ARCADE_RULES, seed), bot, MOST_STEPS)),
  );
  const seconds = median(games[0].map((game) => game.elapsedMs / 1000));
  yield {
    measure: `The easy bot's median arcade game of ${GAMES}`,
    figure: `${seconds.toFixed(0)} s, to level ${median(games[0].map((game) => game.level))}`,
    target: `${LEAST_SECONDS} to ${MOST_SECONDS} s`,
    holds: seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS,
  };
  const [easy, normal, hard] = games.map((each) => median(each.map(totalScore)));
  yield {
    measure: 'Median arcade score of the easy, normal and hard bots',
    figure: `${easy}, ${normal} and ${hard}`,
    target: `each ${LEAD}× the one before`,
    holds: normal >= easy * LEAD && hard >= normal * LEAD,
  };
}

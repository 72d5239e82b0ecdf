import { cellOf, pushHead } from '../../src/engine/body.ts';
import { createGame } from '../../src/engine/game.ts';
import { neighbour } from '../../src/engine/grid.ts';
import { clone } from '../../src/engine/setup.ts';
import { step } from '../../src/engine/step.ts';
import { MODES } from '../../src/modes/modes.ts';
import { tour } from '../support/games.ts';
import { median, milliseconds } from './bench.ts';

const STEPS = 20_000;
const RUNS = 41;

function yardAt(length: number) {
  const game = createGame(MODES.yard.rules(), 1);
  const [snake] = game.snakes;
  while (snake.body.length < length) {
    snake.heading = tour(game);
    const cell = neighbour(game.rules, cellOf(snake.body, 0), snake.heading);
    pushHead(snake.body, cell, snake.heading);
    game.occupants[cell] = 1;
  }
  game.food = [{ cell: game.occupants.indexOf(0) }];
  return game;
}

function timeOf(start) {
  const game = clone(start);
  const time = milliseconds(() => {
    for (let taken = 0; taken < STEPS; taken++) step(game, [tour(game)]);
  });
  if (game.tick !== STEPS) throw new Error('The game stopped early');
  return time;
}

export function* steps() {
  const games = [yardAt(5), yardAt(5000)];
  const runs = Array.from({ length: RUNS }, () => games.map(timeOf));
  const [short, long] = [0, 1].map((index) => median(runs.map((run) => run[index])));
  const millions = (time) => (STEPS / time / 1000).toFixed(1);
  yield {
    measure: 'A step at length 5,000 against length 5',
    figure: `${(long / short).toFixed(2)}×, ${millions(long)} and ${millions(short)} million steps a second`,
    target: '1.5×',
    holds: long / short <= 1.5,
  };
}

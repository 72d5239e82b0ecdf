import { createBody, pushHead } from './body';
import { opposite } from './direction';
import { type Cell, cellAt, type Grid, neighbour, OFF_BOARD } from './grid';
import { paced, type Rules, type Start } from './rules';
import type { Feature, Game, Snake } from './state';
import { runStage } from './step';

/** The cells of a snake at the start, head first. */
export function startCells(rules: Grid, start: Start): Cell[] {
  const trail = start.trail ?? opposite(start.heading);
  let cell = cellAt(rules, start.x, start.y);
  const cells = [cell];
  while (cells.length < start.length && cell !== OFF_BOARD) {
    cell = neighbour(rules, cell, trail);
    cells.push(cell);
  }
  return cells;
}

export function placeSnake(game: Game, start: Start, index: number): Snake {
  const body = createBody();
  const forward = start.trail ? opposite(start.trail) : start.heading;
  for (const cell of startCells(game.rules, start).reverse()) {
    pushHead(body, cell, forward);
    game.occupants[cell] = index + 1;
  }
  const stride = { from: start.heading, turn: 0, moved: false, cellsLeft: 0 };
  return { body, heading: start.heading, score: 0, eaten: 0, growth: 0, hold: 0, crash: null, stride };
}

function setUpBoard(game: Game): void {
  const { rules } = game;
  game.status = 'playing';
  game.tick = 0;
  game.stepMs = paced(rules, rules.stepMs);
  for (const grid of [game.walls, game.occupants, game.hollows]) grid.fill(0);
  game.things = [];
  game.gauges = {};
  game.snakes = rules.starts.map((start, index) => placeSnake(game, start, index));
  game.food = [];
  // Each level has its own foods, so players on one seed meet the same ones however often they crash.
  game.nextFood = (game.level - 1) * (rules.levels?.foodsEach ?? 0);
  for (const feature of game.features) feature.setUp?.(game);
  runStage(game, { turns: [], moves: [], events: [] }, 'spawn');
}

/** `createGame` finds the features that the rules ask for. Rules that ask for none can do without it. */
export function setUpGame(rules: Rules, seed: number, features: readonly Feature[]): Game {
  const cells = rules.width * rules.height;
  const game: Game = {
    rules,
    seed: seed >>> 0,
    features,
    status: 'playing',
    level: 1,
    tick: 0,
    steps: 0,
    meals: 0,
    elapsedMs: 0,
    stepMs: rules.stepMs,
    snakes: [],
    food: [],
    things: [],
    gauges: {},
    nextFood: 0,
    walls: new Uint8Array(cells),
    occupants: new Uint8Array(cells),
    hollows: new Uint8Array(cells),
  };
  setUpBoard(game);
  return game;
}

/** Sets up the next level after a cleared one, or the same level after a failed try. */
export function beginNextTry(game: Game): void {
  if (game.status === 'cleared') game.level += 1;
  setUpBoard(game);
}

export function clone(game: Game): Game {
  return {
    ...game,
    snakes: game.snakes.map((snake) => ({
      ...snake,
      body: { ...snake.body, ring: snake.body.ring.slice() },
      stride: { ...snake.stride },
    })),
    food: game.food.map((food) => ({ ...food })),
    walls: game.walls.slice(),
    occupants: game.occupants.slice(),
    hollows: game.hollows.slice(),
    things: game.things.map((thing) => ({ ...thing })),
    gauges: { ...game.gauges },
  };
}

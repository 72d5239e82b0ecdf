import { cellOf } from '../src/engine/body.ts';
import { type Direction, rotate } from '../src/engine/direction.ts';
import { neighbours } from '../src/engine/features/places.ts';
import { thingAt, thingsOf } from '../src/engine/features/things.ts';
import { createGame } from '../src/engine/game.ts';
import type { Cell } from '../src/engine/grid.ts';
import type { Rules } from '../src/engine/rules.ts';
import { clone } from '../src/engine/setup.ts';
import { type Game, playerOf } from '../src/engine/state.ts';
import { step } from '../src/engine/step.ts';
import { LEVEL_SEED } from '../src/modes/levels/seed.ts';

const MOST_STEPS = 400;
const MOST_TURNS_IN_A_ROW = 2;
/** In steps. A turn straight after another costs twice as much. */
const TURN_COST = 0.5;
const UNREACHABLE = 999;

export interface Search {
  beamWidth: number;
  /** In steps. Little gives shorter routes; much keeps the search from lingering beside a food. */
  foodWorth: number;
}

interface Route {
  game: Game;
  /** A letter for each step. */
  moves: string;
  turnsInARow: number;
  turnCost: number;
  rank: number;
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Steps from a cell to every other, through portals, as if no body were in the way. */
function distancesFrom(game: Game, start: Cell, areDoorsOpen: boolean): number[] {
  const distances = Array.from(game.walls, (_, cell): number => (cell === start ? 0 : UNREACHABLE));
  const queue = [start];
  for (const cell of queue) {
    for (const next of neighbours(game.rules, cell)) {
      if (game.walls[next] && !(areDoorsOpen && thingAt(game, 'door', next))) continue;
      const end = thingAt(game, 'portal', next)?.link ?? next;
      if (distances[end] !== UNREACHABLE) continue;
      distances[end] = (distances[cell] as number) + 1;
      queue.push(end);
    }
  }
  return distances;
}

/** Guesses the steps that are left: to the nearest food or key, then along the shortest tree that joins them. */
function makeEstimate({ width, height, level }: Rules, foodWorth: number): (game: Game) => number {
  const fields = new Map<string, number[]>();
  const plans = new Map<string, { tree: number; nearest: number[] }>();

  function planFor(game: Game, targets: Cell[], keys: Cell[]) {
    const field = (cell: Cell, areDoorsOpen: boolean): number[] =>
      remembered(fields, `${cell} ${areDoorsOpen || keys}`, () => distancesFrom(game, cell, areDoorsOpen));
    const gaps = new Map(targets.map((cell, index) => [cell, index === 0 ? 0 : UNREACHABLE]));
    let tree = 0;
    while (gaps.size > 0) {
      const [joined, gap] = [...gaps].reduce((best, each) => (each[1] < best[1] ? each : best));
      gaps.delete(joined);
      tree += gap;
      const distances = field(joined, true);
      for (const [cell, old] of gaps) gaps.set(cell, Math.min(old, distances[cell] as number));
    }
    const ways = targets.map((cell) => field(cell, false));
    const nearest = Array.from(game.walls, (_, cell) => Math.min(...ways.map((way) => way[cell] as number)));
    return { tree, nearest };
  }

  return (game) => {
    const keys = thingsOf(game, 'key').map(({ cell }) => cell);
    const targets = [...game.food.map(({ cell }) => cell), ...keys];
    const { tree, nearest } = remembered(plans, targets.join(), () => planFor(game, targets, keys));
    const foodToCome = (level?.goal ?? 0) - game.meals - game.food.length;
    // A key is worth a long way round, or the search would linger beside it.
    const debt = (foodToCome + keys.length) * (width + height) + game.food.length * foodWorth;
    return tree + debt + (nearest[cellOf(playerOf(game).body, 0)] as number);
  };
}

function extend(route: Route, way: Direction): Route {
  const turnsInARow = way === playerOf(route.game).heading ? 0 : route.turnsInARow + 1;
  const game = clone(route.game);
  step(game, [way]);
  const turnCost = route.turnCost + turnsInARow * TURN_COST;
  return { game, moves: route.moves + way.charAt(0).toUpperCase(), turnsInARow, turnCost, rank: 0 };
}

/** Routes that agree in this are near enough the same, and only the best of them is kept. */
function likenessOf({ game }: Route): string {
  const { body, heading } = playerOf(game);
  const middle = cellOf(body, body.length >> 1);
  return [cellOf(body, 0), heading, middle, game.things.length, game.food.map(({ cell }) => cell)].join();
}

/** A short win with few turns, as a proof. It goes straight on for the first `runUp` steps. */
export function searchProof(
  rules: Rules,
  { beamWidth, foodWorth }: Search,
  runUp: number,
): string | undefined {
  const estimate = makeEstimate(rules, foodWorth);
  let beam: Route[] = [
    { game: createGame(rules, LEVEL_SEED), moves: '', turnsInARow: 0, turnCost: 0, rank: 0 },
  ];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = new Map<string, Route>();
    // The beam is in order of rank, so the first win is the best.
    for (const route of beam) {
      const mayTurn = steps >= runUp && route.turnsInARow < MOST_TURNS_IN_A_ROW;
      for (const quarters of mayTurn ? [0, 1, -1] : [0]) {
        const longer = extend(route, rotate(playerOf(route.game).heading, quarters));
        if (longer.game.status === 'won') {
          return longer.moves.replace(/(.)\1*/g, (run, letter) => `${letter}${run.length} `).trim();
        }
        if (longer.game.status !== 'playing') continue;
        longer.rank = longer.turnCost + estimate(longer.game);
        const likeness = likenessOf(longer);
        if (longer.rank < (next.get(likeness)?.rank ?? Infinity)) next.set(likeness, longer);
      }
    }
    beam = [...next.values()].sort((a, b) => a.rank - b.rank).slice(0, beamWidth);
  }
  return undefined;
}

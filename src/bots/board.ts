// All that the bots know about what lies on a board. Teach them a new kind of cell here.

import { cellOf } from '../engine/body';
import { DIRECTIONS } from '../engine/direction';
import { type Cell, neighbour, OFF_BOARD, xOf, yOf } from '../engine/grid';
import type { Rules } from '../engine/rules';
import type { Game } from '../engine/state';

export interface Board {
  cells: number;
  /** The cells worth eating. */
  meals: readonly Cell[];
  /** Where a move leads, or `OFF_BOARD`. Its direction is in quarters. */
  leadsTo(cell: Cell, quarters: number): Cell;
  /** Whether a head that enters the cell `steps` from now dies, if no snake grows until then. */
  isDeadly(cell: Cell, steps: number): boolean;
  /** How far apart two cells look, whatever lies between them. */
  distance(from: Cell, to: Cell): number;
}

const exitTables = new WeakMap<Rules, Int32Array>();

function exitsOf(rules: Rules): Int32Array {
  let exits = exitTables.get(rules);
  if (!exits) {
    exits = new Int32Array(rules.width * rules.height * 4);
    for (let cell = 0; cell * 4 < exits.length; cell++) {
      exits.set(
        DIRECTIONS.map((direction) => neighbour(rules, cell, direction)),
        cell * 4,
      );
    }
    exitTables.set(rules, exits);
  }
  return exits;
}

export function mealsOf(game: Game): Cell[] {
  return game.food.map((food) => food.cell);
}

/** Whether the board holds nothing but snakes and food. */
export function isOpen(game: Game): boolean {
  return !game.walls.includes(1);
}

export function boardFor(game: Game, viewer: number): Board {
  const { rules, walls } = game;
  const exits = exitsOf(rules);
  const meals = mealsOf(game);
  const leadsTo = (cell: Cell, quarters: number): Cell => exits[cell * 4 + (quarters & 3)] as Cell;
  const freeIn = new Uint16Array(walls.length);
  game.snakes.forEach(({ body, crash }, index) => {
    if (crash) return;
    // A rival's tail stays for a step if the rival eats.
    const mayEat =
      index !== viewer &&
      DIRECTIONS.some((_, quarters) => meals.includes(leadsTo(cellOf(body, 0), quarters)));
    for (let segment = 0; segment < body.length; segment++) {
      freeIn[cellOf(body, segment)] = body.length - segment + (mayEat ? 1 : 0);
    }
  });
  const span = (difference: number, side: number): number =>
    rules.edges === 'wrap'
      ? Math.min(Math.abs(difference), side - Math.abs(difference))
      : Math.abs(difference);
  return {
    cells: walls.length,
    meals,
    leadsTo,
    isDeadly: (cell: Cell, steps: number): boolean =>
      cell === OFF_BOARD || walls[cell] !== 0 || (freeIn[cell] as number) > steps,
    distance: (from: Cell, to: Cell): number =>
      span(xOf(rules, from) - xOf(rules, to), rules.width) +
      span(yOf(rules, from) - yOf(rules, to), rules.height),
  };
}

import { directionAt } from '../engine/direction';
import { distance } from '../engine/features/places';
import { UNLIT } from '../engine/features/twists/mines';
import { type Cell, neighbour, OFF_BOARD } from '../engine/grid';
import type { Game, Thing } from '../engine/state';

/** A cell to avoid between `from` and `to` steps from now. */
export interface Danger {
  cell: Cell;
  from: number;
  to: number;
  /** If false, the cell is avoided only while there is another move. */
  kills: boolean;
}

const ALWAYS = { from: 0, to: Infinity };

function dangersFrom({ rules, walls, tick }: Game, { kind, cell, link, timer }: Thing): Danger[] {
  if (kind === 'poison' || kind === 'warning') return [{ cell, ...ALWAYS, kills: false }];
  if (kind === 'mine' && timer !== UNLIT) {
    // A head that is still there a step before the blast may have no way out.
    return [...walls.keys()]
      .filter((place) => distance(rules, cell, place) <= 1)
      .flatMap((place) => [
        { cell: place, from: timer, to: timer, kills: true },
        { cell: place, from: timer - 1, to: timer, kills: false },
      ]);
  }
  if (kind !== 'hazard') return [];
  // A saw moves on every even step. It may turn back, so both of its neighbours are avoided.
  const rollsIn = tick % 2 === 1 ? 1 : 2;
  const ways = [link, link + 2].map((way) => neighbour(rules, cell, directionAt(way)));
  return [
    { cell, from: 0, to: rollsIn, kills: true },
    ...ways
      .filter((place) => place !== OFF_BOARD)
      .map((place) => ({ cell: place, from: rollsIn, to: rollsIn + 1, kills: false })),
  ];
}

/** Everything that can harm a head, apart from edges, walls and bodies. */
export function dangersOf(game: Game): Danger[] {
  const locks = game.food.filter(({ isLocked }) => isLocked);
  return [
    ...locks.map(({ cell }) => ({ cell, ...ALWAYS, kills: true })),
    ...game.things.flatMap((thing) => dangersFrom(game, thing)),
  ];
}

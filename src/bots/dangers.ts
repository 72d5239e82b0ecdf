import { rulesOfThing } from '../engine/features/things';
import type { Danger, Game, Thing } from '../engine/state';

const ALWAYS = { from: 0, to: Infinity };

function dangersFrom(game: Game, thing: Thing): Danger[] {
  const { dangers, crash, isAvoided } = rulesOfThing(game, thing);
  if (dangers) return dangers(game, thing);
  return crash || isAvoided ? [{ cell: thing.cell, ...ALWAYS, kills: crash !== undefined }] : [];
}

/** Everything that can harm a head, apart from edges, walls and bodies. */
export function dangersOf(game: Game): Danger[] {
  const locks = game.food.filter(({ isLocked }) => isLocked);
  return [
    ...locks.map(({ cell }) => ({ cell, ...ALWAYS, kills: true })),
    ...game.things.flatMap((thing) => dangersFrom(game, thing)),
  ];
}

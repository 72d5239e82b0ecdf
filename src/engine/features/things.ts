import type { Cell } from '../grid';
import { liftTail } from '../stages/move';
import type { Move, Work } from '../stages/stage';
import type { Food, Game, Snake, Thing, ThingKind } from '../state';

const SHORTEST = 2;

export function thingsOf(game: Game, kind: ThingKind): Thing[] {
  return game.things.filter((thing) => thing.kind === kind);
}

export function thingAt(game: Game, kind: ThingKind, cell: Cell): Thing | undefined {
  return game.things.find((thing) => thing.kind === kind && thing.cell === cell);
}

export function addThing(
  game: Game,
  { events }: Pick<Work, 'events'>,
  thing: Pick<Thing, 'kind' | 'cell'> & Partial<Thing>,
): void {
  const added = { link: 0, timer: 0, since: game.tick, ...thing };
  game.things.push(added);
  events.push({ type: 'thingAppeared', thing: added });
}

export function removeThings(game: Game, isGone: (thing: Thing) => boolean): void {
  if (game.things.some(isGone)) game.things = game.things.filter((thing) => !isGone(thing));
}

/** Removes the things of a kind that a head has just reached, and gives them with the move that did. */
export function pickUp(game: Game, { moves, events }: Work, kind: ThingKind): [Thing, Move][] {
  return moves.flatMap((move) => {
    const thing = move.crash ? undefined : thingAt(game, kind, move.target);
    if (!thing) return [];
    removeThings(game, (other) => other === thing);
    events.push({ type: 'pickedUp', snake: move.index, thing });
    return [[thing, move]];
  });
}

export function meals({ moves }: Work): (Move & { meal: Food })[] {
  return moves.filter((move): move is Move & { meal: Food } => move.meal !== undefined && !move.crash);
}

export function newFood({ events }: Work): Food[] {
  return events.flatMap((event) => (event.type === 'foodAppeared' ? [event.food] : []));
}

export function shrink(game: Game, snake: Snake, cells: number): void {
  for (let left = cells; left > 0 && snake.body.length > SHORTEST; left--) liftTail(game, snake);
}

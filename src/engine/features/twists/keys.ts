import { drawFreeCell } from '../../stages/spawn';
import { type Feature, type Game, isFree, type Thing, twinOf } from '../../state';
import { distance, mayBecomeSolid } from '../places';
import { streamFor } from '../streams';
import { addThing, newFood } from '../things';

function unlock(game: Game, key: Thing): void {
  for (const food of game.food) if (food.number === key.link) food.isLocked = false;
}

/** Food is locked, and solid, until its key is picked up. */
export const keys: Feature = {
  things: { key: { goal: 'key', onPickUp: unlock } },
  foodFilter(game) {
    // Food that has appeared in this same step is not locked yet, but is about to be.
    const others = game.food.flatMap(({ cell }) => [cell, twinOf(game, cell) ?? cell]);
    const fits = (cell: number): boolean =>
      others.every((other) => distance(game.rules, cell, other) > 1) && mayBecomeSolid(game, cell);
    // On a crowded board food goes anywhere, and stays unlocked.
    return game.walls.some((_, cell) => isFree(game, cell) && fits(cell)) ? fits : () => true;
  },
  after: {
    collide(_game, { moves }) {
      for (const move of moves) if (move.meal?.isLocked) move.crash = { cause: 'lock', cell: move.meal.cell };
    },
    spawn(game, context) {
      for (const { number } of newFood(context).filter((food) => !food.isSecond)) {
        const pair = game.food.filter((food) => food.number === number);
        const cell = drawFreeCell(game, streamFor(game, 'key', number));
        if (cell === undefined) continue;
        for (const food of pair) food.isLocked = mayBecomeSolid(game, food.cell);
        if (pair.every((food) => food.isLocked)) addThing(game, { kind: 'key', cell, link: number }, context);
        else for (const food of pair) food.isLocked = false;
      }
    },
  },
};

import { PURPOSE, streamOf } from '../../random';
import { drawFreeCell, foodFilterOf } from '../../stages/spawn';
import { twinOf } from '../../state';
import type { Feature } from '../feature';
import { distance } from '../places';
import { addThing, meals, newFood, removeThings } from '../things';

const LEAST_APART = 3;

/** Food comes in pairs; the head enters one and leaves the other. Both stay open until the tail is through. */
export const portals: Feature = {
  relaxes: 'connected',
  after: {
    aim(game, { moves }) {
      for (const move of moves) {
        const { meal } = move;
        const exit =
          meal && !meal.isLocked && game.food.find((food) => food !== meal && food.number === meal.number);
        if (exit) move.target = exit.cell;
      }
    },
    feed(game, work) {
      for (const { meal, target } of meals(work)) {
        game.food = game.food.filter(({ number }) => number !== meal.number);
        if (target === meal.cell) continue;
        for (const cell of [meal.cell, target]) {
          addThing(game, work, { kind: 'passage', cell, link: target });
          const twin = twinOf(game, cell);
          if (twin !== undefined)
            addThing(game, work, { kind: 'passage', cell: twin, link: twinOf(game, target) });
        }
      }
      removeThings(
        game,
        ({ kind, link }) => kind === 'passage' && !game.occupants[link] && !game.hollows[link],
      );
    },
    spawn(game, work) {
      for (const { cell: joinFlow, number } of newFood(work)) {
        const isAllowed = foodFilterOf(game);
        const isApart = (place: number): boolean =>
          distance(game.rules, joinFlow, place) >= LEAST_APART && isAllowed(place);
        const cell = drawFreeCell(game, streamOf(game.seed, PURPOSE.portal, number), isApart);
        if (cell === undefined) continue;
        const food = { cell, number, isSecond: true };
        game.food.push(food);
        work.events.push({ type: 'foodAppeared', food });
      }
    },
  },
};

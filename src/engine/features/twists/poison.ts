import { draw, PURPOSE, streamOf } from '../../random';
import { isFree } from '../../state';
import type { Feature } from '../feature';
import { isNearHead, neighbours } from '../places';
import { addThing, newFood, pickUp, removeThings, shrink } from '../things';

const COST = 3;

/** Each food has a poisonous neighbour, which costs three cells and three foods' score. */
export const poison: Feature = {
  after: {
    feed(game, work) {
      for (const _ of pickUp(game, work, 'poison')) {
        // Only a mirror image can be a second snake here, and it shares every meal.
        for (const snake of game.snakes) {
          shrink(game, snake, COST);
          snake.score = Math.max(0, snake.score - COST * game.rules.foodScore);
        }
      }
      removeThings(
        game,
        ({ kind, link }) => kind === 'poison' && !game.food.some(({ number }) => number === link),
      );
    },
    spawn(game, work) {
      for (const { cell, number } of newFood(work)) {
        const free = neighbours(game.rules, cell).filter((next) => isFree(game, next));
        // With fewer ways in, the food could not be had without the poison.
        if (free.length < 3) continue;
        // Next to a head it would be swallowed before it was seen.
        const fair = free.filter((next) => !isNearHead(game, next, 1));
        if (fair.length === 0) continue;
        const place = fair[draw(streamOf(game.seed, PURPOSE.poison, number), fair.length)] as number;
        addThing(game, work, { kind: 'poison', cell: place, link: number });
      }
    },
  },
};

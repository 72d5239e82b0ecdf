import { directionAt } from '../../direction';
import { neighbour, OFF_BOARD } from '../../grid';
import { draw } from '../../random';
import { type Feature, type Food, type Game, isFree } from '../../state';
import { streamFor } from '../streams';
import { moveTo, newFood } from '../things';

/** A course is a diagonal: the direction with that number, and the next one clockwise. */
function fly(game: Game, food: Food, course: number): void {
  const { rules } = game;
  // Straight on, then glancing off to either side, then back.
  for (const turn of [0, 1, 3, 2]) {
    const side = neighbour(rules, food.cell, directionAt(course + turn));
    const cell = side === OFF_BOARD ? side : neighbour(rules, side, directionAt(course + turn + 1));
    if (cell === OFF_BOARD || !isFree(game, cell)) continue;
    food.course = (course + turn) & 3;
    moveTo(game, food, cell);
    return;
  }
}

/** Food moves every second step, and bounces off what it meets. A lock holds it still. */
export const flies: Feature = {
  after: {
    spawn(game, context) {
      for (const food of game.tick % 2 === 0 ? game.food : []) {
        if (food.course !== undefined && !food.isLocked) fly(game, food, food.course);
      }
      for (const food of newFood(context)) food.course = draw(streamFor(game, 'fly', food.number), 4);
    },
  },
};

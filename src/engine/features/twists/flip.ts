import { cellOf, createBody, enteredBy, isHollow, makeHollow, pushHead } from '../../body';
import { opposite } from '../../direction';
import type { Feature, Snake } from '../../state';
import { meals } from '../things';

function swapEnds(snake: Snake): void {
  const old = snake.body;
  const body = createBody();
  // Numbered so that gaps keep falling on every second cell.
  body.head = isHollow(old, 1) ? 1 : 0;
  for (let segment = 0; segment < old.length; segment++) {
    pushHead(body, cellOf(old, segment), opposite(enteredBy(old, Math.max(0, segment - 1))));
    if (isHollow(old, segment)) makeHollow(body, 0);
  }
  snake.body = body;
  snake.heading = enteredBy(body, 0);
  snake.hold = 1;
  // What is now the tail is still on its way into the food's cell.
  Object.assign(snake.stride, { from: snake.heading, moved: false, cellsLeft: -1 });
}

/** Eating swaps head and tail, empties the queue and holds the snake for one step. */
export const flip: Feature = {
  after: {
    feed(game, context) {
      if (meals(context).length === 0 || game.snakes.some(({ crash }) => crash)) return;
      // Only a mirror image can be a second snake here, and it shares every meal.
      game.snakes.forEach(swapEnds);
      context.events.push({ type: 'halted' });
    },
  },
};

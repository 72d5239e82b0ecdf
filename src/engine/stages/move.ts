import { type Body, cellOf, isHollow, makeHollow, popTail, pushHead } from '../body';
import type { Game, Snake, StepContext } from '../state';

function lift({ occupants, hollows }: Game, body: Body, segment: number): void {
  const cell = cellOf(body, segment);
  if (isHollow(body, segment)) hollows[cell] = (hollows[cell] as number) - 1;
  else occupants[cell] = 0;
}

export function liftTail(game: Game, { body, stride }: Snake): void {
  lift(game, body, body.length - 1);
  popTail(body);
  stride.cellsLeft += 1;
}

export function move(game: Game, { moves, events }: StepContext): void {
  // Every cell is given up before any is taken: a head may enter the cell that any tail leaves.
  for (const { snake, index, meal, grows, crash } of moves) {
    if (crash) {
      snake.crash = crash;
      for (let segment = 0; segment < snake.body.length; segment++) lift(game, snake.body, segment);
      events.push({ type: 'crashed', snake: index, crash });
    } else if (!grows) liftTail(game, snake);
    else if (!meal && snake.growth > 0) snake.growth -= 1;
  }
  for (const { snake, index, target, crash } of moves) {
    if (crash) continue;
    pushHead(snake.body, target, snake.heading);
    snake.stride.moved = true;
    if (game.occupants[target]) {
      makeHollow(snake.body, 0);
      game.hollows[target] = (game.hollows[target] as number) + 1;
    } else game.occupants[target] = index + 1;
  }
}

import { cellOf } from '../body';
import { neighbour } from '../grid';
import { foodAt, type Game, type StepContext } from '../state';

export function aim(game: Game, { moves }: StepContext): void {
  game.snakes.forEach((snake, index) => {
    if (snake.crash) return;
    if (snake.hold > 0) {
      snake.hold -= 1;
      return;
    }
    const target = neighbour(game.rules, cellOf(snake.body, 0), snake.heading);
    const meal = foodAt(game, target);
    const grows = meal !== undefined || snake.growth > 0;
    moves.push({ snake, index, target, meal, points: game.rules.foodScore, grows, crash: null });
  });
}

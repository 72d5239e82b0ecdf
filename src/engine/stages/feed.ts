import type { Game, StepContext } from '../state';

export function feed(game: Game, { moves, events }: StepContext): void {
  for (const { snake, index, meal, points, crash } of moves) {
    if (!meal || crash) continue;
    game.food.splice(game.food.indexOf(meal), 1);
    snake.score += points;
    snake.eaten += 1;
    game.meals += 1;
    events.push({ type: 'ate', snake: index, food: meal, points });
  }
}

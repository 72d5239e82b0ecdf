import { paced } from '../rules';
import type { Game, StepContext } from '../state';

export function speedUp(game: Game, { events }: StepContext): void {
  const { speedUp: rule, stepMs: firstStepMs } = game.rules;
  if (!rule) return;
  const eaten = game.snakes.reduce((sum, snake) => sum + snake.eaten, 0);
  const gainMs = Math.floor(eaten / rule.everyFoods) * rule.byMs;
  const stepMs = paced(game.rules, Math.max(rule.downToMs, firstStepMs - gainMs));
  if (stepMs >= game.stepMs) return;
  game.stepMs = stepMs;
  events.push({ type: 'spedUp' });
}

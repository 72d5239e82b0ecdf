import { featuresOf } from './features/features';
import type { Rules } from './rules';
import { setUpGame } from './setup';
import type { Game } from './state';

export function createGame(rules: Rules, seed: number): Game {
  return setUpGame(rules, seed, featuresOf(rules));
}

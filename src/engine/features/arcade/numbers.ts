import type { ArcadeRules } from '../../rules';
import type { Game } from '../../state';

/** Arcade's features run only under rules that have its numbers. */
export function numbersOf({ rules }: Game): ArcadeRules {
  return rules.arcade as ArcadeRules;
}

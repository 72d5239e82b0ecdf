import { rulesText } from '../engine/rules';
import { MODES, type ModeId } from '../modes/modes';
import { randomId, randomSeed } from '../platform/entropy';
import { createRound, type Round } from '../play/round';
import type { Settings } from '../storage/settings';

/** A game on a chosen seed is not ranked, since its food can be known. */
export function newRound(mode: ModeId, settings: Settings, seed?: number): Round {
  const rules = MODES[mode].rules(settings);
  return createRound({ id: randomId(), mode, rules, seed: seed ?? randomSeed(), ranked: seed === undefined });
}

export function hasTodaysRules({ mode, game }: Round, settings: Settings): boolean {
  return rulesText(game.rules) === rulesText(MODES[mode].rules(settings));
}

import { rulesText } from '../engine/rules';
import { MODES, type ModeId } from '../modes/modes';
import { today } from '../platform/calendar';
import { randomId, randomSeed } from '../platform/entropy';
import { createRound, type Round } from '../play/round';
import type { Replay } from '../replay/replay';
import type { Settings } from '../storage/settings';

export function newRound(mode: ModeId, settings: Settings, chosenSeed?: number): Round {
  const { day } = today();
  const rules = MODES[mode].rules(settings, day);
  const seed = chosenSeed ?? MODES[mode].seed?.(day) ?? randomSeed();
  return createRound({
    id: randomId(),
    mode,
    rules,
    seed,
    kind: chosenSeed === undefined ? 'own' : 'seeded',
  });
}

export function newRace(mode: ModeId, rival: Replay): Round {
  return createRound({ id: randomId(), mode, rules: rival.rules, seed: rival.seed, kind: 'race', rival });
}

export function hasTodaysRules({ mode, game }: Round, settings: Settings): boolean {
  return rulesText(game.rules) === rulesText(MODES[mode].rules(settings, today().day));
}

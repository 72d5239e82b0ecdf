import type { Rules } from '../../engine/rules';
import type { Feature } from '../../engine/state';
import { DEFAULT_MODE, type ListedModeId, MODES, type ModeId } from '../../modes/modes';
import { atPace } from '../../modes/pace';
import { today } from '../../platform/calendar';
import { randomId, randomSeed } from '../../platform/random';
import { createRound, type Round } from '../../play/round';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings';

/** A new solo game. With a chosen seed it is not ranked. */
export function soloRound(mode: ModeId, rules: Rules, features: Feature[], chosenSeed?: number): Round {
  const id = randomId();
  const seed = chosenSeed ?? MODES[mode].seed?.(today().day) ?? randomSeed();
  return createRound({ id, mode, rules, features, seed, kind: chosenSeed === undefined ? 'own' : 'seeded' });
}

/** Whether the first load, which has no twists, can play the mode's next game. */
export function isPlain(mode: ModeId, settings: Settings): mode is ListedModeId {
  return MODES[mode].isPlain === true && !(MODES[mode].hasOptions && settings.twists);
}

/** The mode's next game if it is plain, or else the default game. */
export function plainRound(mode: ModeId, settings: Settings, chosenSeed?: number): Round {
  if (!isPlain(mode, settings)) return plainRound(DEFAULT_MODE, DEFAULT_SETTINGS);
  return soloRound(mode, atPace(MODES[mode].rules(settings, today().day), settings), [], chosenSeed);
}

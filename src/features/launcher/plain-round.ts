import { isRuledMode, MODES, type ModeId } from '../modes/modes';
import { atPace } from '../modes/pace';
import { today } from '../platform/calendar';
import { randomId, randomSeed } from '../platform/random';
import { createRound, type Round } from '../play/round';
import type { Settings } from '../storage/settings';
import type { Link } from './link';

export function openingMode(link: Link, settings: Settings): ModeId {
  return link.mode ?? (settings.inCustom && link.seed === undefined ? 'custom' : settings.mode);
}

export function openingMatch({ match, mode, seed }: Link, { inVersus }: Settings): Link['match'] {
  return match ?? (inVersus && mode === undefined && seed === undefined ? 'versus' : undefined);
}

/** A new game if the first load can play it, which is any without twists, items or a designed level. */
export function plainRound(mode: ModeId, settings: Settings, chosenSeed?: number): Round | undefined {
  if (!isRuledMode(mode) || MODES[mode].seed || (mode === 'classic' && settings.twists)) return undefined;
  const rules = atPace(MODES[mode].rules(settings, today().day), settings);
  if (rules.arcade) return undefined;
  return createRound({
    id: randomId(),
    mode,
    rules,
    seed: chosenSeed ?? randomSeed(),
    kind: chosenSeed === undefined ? 'own' : 'seeded',
  });
}

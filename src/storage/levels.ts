import * as v from 'valibot';
import { SIGNS } from '../engine/features/level/signs';
import { LEVEL_LIMITS, type Level } from '../modes/levels/level';
import { integer } from '../replay/rules-schema';
import { COUNT, DATE, formatOf } from './schema';
import type { Change, Format } from './shelf';

/** A player's level, which may be unfinished. */
export interface OwnLevel {
  version: 1;
  level: Level;
  savedAt: number;
}

/** By level number: the fewest steps of a win with its replay code, or `null` for a level that was skipped. */
export interface Progress {
  version: 1;
  levels: Record<string, { steps: number; code: string } | null>;
}

const OWN_LEVEL: v.GenericSchema<OwnLevel> = v.object({
  version: v.literal(1),
  savedAt: DATE,
  level: v.pipe(
    v.object({
      title: v.string(),
      width: integer(...LEVEL_LIMITS.side),
      height: integer(...LEVEL_LIMITS.side),
      edges: v.picklist(['kill', 'wrap']),
      stepMs: integer(...LEVEL_LIMITS.stepMs),
      length: integer(...LEVEL_LIMITS.length),
      goal: COUNT,
      dark: v.boolean(),
      par: COUNT,
      proof: v.string(),
      map: v.string(),
    }),
    v.check(
      ({ map, width, height }) =>
        map.length === width * height && [...map].every((sign) => SIGNS.includes(sign)),
    ),
  ),
});

const PROGRESS: v.GenericSchema<Progress> = v.object({
  version: v.literal(1),
  levels: v.record(v.string(), v.nullable(v.object({ steps: COUNT, code: v.string() }))),
});

export const OWN_LEVELS: Format<OwnLevel> = formatOf('level:', 1, OWN_LEVEL);

export const CAMPAIGN: Format<Progress> = formatOf('campaign', 1, PROGRESS);

/** A win beats a skip, and a shorter win a longer one. */
export function withOutcome(number: number, outcome: Progress['levels'][string]): Change<Progress> {
  return (progress) => {
    const known = progress?.levels[number];
    const best = known && (!outcome || known.steps <= outcome.steps) ? known : outcome;
    return { version: 1, levels: { ...progress?.levels, [number]: best } };
  };
}

export function isUnlocked(progress: Progress | undefined, number: number): boolean {
  return number === 1 || progress?.levels[number - 1] !== undefined || progress?.levels[number] !== undefined;
}

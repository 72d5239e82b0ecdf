import * as v from 'valibot';
import { SIGNS } from '../../engine/features/level/map-signs';
import { LEVEL_LIMITS, type Level } from '../../modes/levels/level';
import { integer } from '../../replay/rules-schema';
import type { Change } from '../collection';
import { type Format, merged } from './format';
import { bestOfEach, COUNT, DATE, formatOf } from './schema';

/** A player's level, which may be unfinished. */
export interface OwnLevel {
  version: 1;
  level: Level;
  savedAt: number;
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

/** By level number: the fewest steps of a win with its replay code, or `null` for a level that was skipped. */
const PROGRESS = v.object({
  version: v.literal(1),
  levels: v.record(v.string(), v.nullable(v.object({ steps: COUNT, code: v.string() }))),
});

export type Progress = v.InferOutput<typeof PROGRESS>;

export const OWN_LEVELS: Format<OwnLevel> = formatOf('level:', OWN_LEVEL, {
  merge: (first, others) => others.reduce((known, own) => (own.savedAt > known.savedAt ? own : known), first),
});

/** A win beats a skip, and a shorter win a longer one. */
export const CAMPAIGN: Format<Progress> = formatOf('campaign', PROGRESS, {
  entries: 'levels',
  merge: (first, others) => ({
    ...first,
    levels: Object.fromEntries(
      bestOfEach(
        [first, ...others].flatMap(({ levels }) => Object.entries(levels)),
        ([number]) => number,
        ([, win], [, known]) => !!win && (!known || win.steps < known.steps),
      ),
    ),
  }),
});

export function withOutcome(number: number, outcome: Progress['levels'][string]): Change<Progress> {
  return (progress) => merged(CAMPAIGN, [progress, { version: 1, levels: { [number]: outcome } }]);
}

export function isUnlocked(progress: Progress | undefined, number: number): boolean {
  return number === 1 || progress?.levels[number - 1] !== undefined || progress?.levels[number] !== undefined;
}

import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../engine/direction';
import { replayIn } from '../replay/code';
import type { Format } from './format';
import { formatOf } from './schema';

const VERSION = 1;

/** A mode's unfinished game. */
export interface Save {
  version: typeof VERSION;
  id: string;
  kind: 'own' | 'seeded' | 'race' | 'practice';
  /** The code of the game that is being raced. */
  rival?: string | undefined;
  /** The game so far, as a replay code; `null` once it has ended, so that an older copy cannot revive it. */
  code: string | null;
  /** The code of the game as it ended, until its score is known to be stored. */
  unfiled?: string | undefined;
  /** Turns that were waiting when the game was paused. */
  queue?: Direction[] | undefined;
  savedAt: number;
}

export type SaveLabel = Pick<Save, 'id' | 'kind' | 'rival' | 'queue' | 'unfiled'>;

/** The last few codes known to be valid, so that a long game is not decoded again at every save. */
let validCodes: string[] = [];

function noteValid(code: string): true {
  validCodes = [code, ...validCodes.filter((known) => known !== code).slice(0, 4)];
  return true;
}

function isValid(code: string): boolean {
  return (validCodes.includes(code) || replayIn(code) !== undefined) && noteValid(code);
}

const SAVE: v.GenericSchema<Save> = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  kind: v.picklist(['own', 'seeded', 'race', 'practice']),
  rival: v.optional(v.pipe(v.string(), v.check(isValid))),
  code: v.nullable(v.pipe(v.string(), v.check(isValid))),
  unfiled: v.optional(v.string()),
  queue: v.optional(v.array(v.picklist(DIRECTIONS))),
  savedAt: v.pipe(v.number(), v.finite()),
});

export const SAVES: Format<Save> = formatOf('save:', SAVE, {
  merge: (first, others) => others.reduce((known, save) => laterSave(save, known) as Save, first),
});

export function makeSave(game: SaveLabel, code: string | null, last: Save | undefined): Save {
  for (const made of [game.rival, code]) if (made) noteValid(made);
  // A clock that was set back must not make a new save lose to an old one.
  return { version: VERSION, ...game, code, savedAt: Math.max(Date.now(), (last?.savedAt ?? 0) + 1) };
}

export function laterSave(a: Save | undefined, b: Save | undefined): Save | undefined {
  return a && (!b || a.savedAt > b.savedAt) ? a : b;
}

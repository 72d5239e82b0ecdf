import * as v from 'valibot';
import { parseCode } from '../replay/code';
import { SAVE_PREFIX } from './mirror';
import type { Format } from './shelf';

const VERSION = 1;

/** A mode's unfinished game. */
export interface Save {
  version: typeof VERSION;
  id: string;
  ranked: boolean;
  /** The game so far, as a replay code; `null` once it has ended, so that an older copy cannot revive it. */
  code: string | null;
  savedAt: number;
}

/** Each save reads the one before it. Knowing the last few codes spares decoding a long game twice a second. */
let soundCodes: string[] = [];

function noteSound(code: string): true {
  soundCodes = [code, ...soundCodes.slice(0, 3)];
  return true;
}

function isSound(code: string): boolean {
  return soundCodes.includes(code) || ('replay' in parseCode(code) && noteSound(code));
}

const SAVE: v.GenericSchema<Save> = v.object({
  version: v.literal(VERSION),
  id: v.string(),
  ranked: v.boolean(),
  code: v.nullable(v.pipe(v.string(), v.check(isSound))),
  savedAt: v.pipe(v.number(), v.finite()),
});

export const SAVES: Format<Save> = {
  prefix: SAVE_PREFIX,
  version: VERSION,
  accepts: (stored): stored is Save => v.is(SAVE, stored),
};

export function makeSave(id: string, ranked: boolean, code: string | null, last: Save | undefined): Save {
  if (code) noteSound(code);
  // A clock that was set back must not make a new save lose to an old one.
  return { version: VERSION, id, ranked, code, savedAt: Math.max(Date.now(), (last?.savedAt ?? 0) + 1) };
}

export function laterSave(a: Save | undefined, b: Save | undefined): Save | undefined {
  return a && (!b || a.savedAt > b.savedAt) ? a : b;
}

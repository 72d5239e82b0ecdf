import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isMisdecoded } from '../../modes/misdecoded';
import { isObject } from '../records/format';
import { versionOf } from '../records/migrations';

/** A backup is the database's records, each with its own version, in one JSON file. */
const BACKUP_VERSION = 1;
const MARK = 'snake-backup';
const HEAD = `{"format":"${MARK}"`;

export const BACKUP_LIMITS = {
  /** A heavy player's backup is under one megabyte. */
  megabytes: 64,
  /** The game's own records go 7 deep. */
  nesting: 32,
} as const;
export const MOST_BACKUP_BYTES = BACKUP_LIMITS.megabytes * 1_000_000;

export type Records = [key: string, stored: unknown][];
export type BackupProblem =
  'empty' | 'foreign' | 'cutShort' | 'garbled' | 'notUnicode' | 'newer' | 'tooLarge' | 'tooDeep';
export type ParsedBackup = { records: Records; madeAt: number | undefined } | { problem: BackupProblem };

/** How deep a JSON text nests, as far as the limit, and whether it ends inside something. */
function shapeOf(text: string): { isTooDeep: boolean; isOpen: boolean } {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < text.length && depth <= BACKUP_LIMITS.nesting; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if (character === '{' || character === '[') depth += 1;
    else if (character === '}' || character === ']') depth -= 1;
  }
  return { isTooDeep: depth > BACKUP_LIMITS.nesting, isOpen: depth > 0 };
}

/** A damaged record can be anything that a database holds, and must not spoil the file for the rest. */
function lineOf([key, stored]: Records[number]): string[] {
  try {
    const text = JSON.stringify(stored);
    return text && !shapeOf(`[[${text}]]`).isTooDeep ? [`${JSON.stringify(key)}:${text}`] : [];
  } catch {
    return [];
  }
}

/** One record to a line. The mark comes first, so that a backup that is cut off is still recognised. */
export function makeBackup(records: Records, madeAt: number): string {
  const lines = records.flatMap(lineOf).join(',\n');
  return `${HEAD},"version":${BACKUP_VERSION},"madeAt":${madeAt},"records":{\n${lines}\n}}\n`;
}

function isMarked(text: string): boolean {
  const start = text.slice(0, 1000).replace(/\s/g, '');
  return text.includes(`"${MARK}"`) || (start.length > 0 && HEAD.startsWith(start));
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseBackup(bytes: Uint8Array): ParsedBackup {
  if (bytes.length > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  const text = legacyHookDecode(bytes).trim();
  if (text === '') return { problem: 'empty' };
  if (!isMarked(text.replaceAll('\0', ''))) return { problem: 'foreign' };
  // A file that was cut off may end in half a character.
  if (isMisdecoded(text.slice(0, -1), bytes)) return { problem: 'notUnicode' };

  const { isTooDeep, isOpen } = shapeOf(text);
  if (isTooDeep) return { problem: 'tooDeep' };
  const backup = jsonIn(text);
  if (backup === undefined) return { problem: isOpen ? 'cutShort' : 'garbled' };
  if (!isObject(backup) || backup.format !== MARK) return { problem: 'foreign' };
  if (versionOf(backup) > BACKUP_VERSION) return { problem: 'newer' };
  if (versionOf(backup) < 1 || !isObject(backup.records)) return { problem: 'garbled' };
  const madeAt = typeof backup.madeAt === 'number' ? new Date(backup.madeAt).getTime() : 0;
  return { records: Object.entries(backup.records), madeAt: madeAt || undefined };
}

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isMisdecoded } from '../../modes/misdecoded';
import type { Work } from '../../replay/work';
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

interface Shape {
  isTooDeep: boolean;
  /** The text ends inside something. */
  isOpen: boolean;
  /** Where each object or array that is as deep as a record starts and ends. */
  records: [start: number, end: number][];
}

const RECORD_DEPTH = 3;
const CHARACTERS_BETWEEN_BREAKS = 65_536;

/** How a JSON text nests, as far as the limit. */
function* shapeOf(text: string): Work<Shape> {
  const records: Shape['records'] = [];
  let [depth, start, lastBreak] = [0, 0, 0];
  let isInString = false;
  for (let index = 0; index < text.length && depth <= BACKUP_LIMITS.nesting; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if ((character === '{' || character === '[') && ++depth === RECORD_DEPTH) start = index;
    else if ((character === '}' || character === ']') && depth-- === RECORD_DEPTH)
      records.push([start, index + 1]);
    if (index - lastBreak < CHARACTERS_BETWEEN_BREAKS) continue;
    lastBreak = index;
    yield;
  }
  return { isTooDeep: depth > BACKUP_LIMITS.nesting, isOpen: depth > 0, records };
}

/** A damaged record can be anything that a database holds, and must not spoil the file for the rest. */
function* lineOf([key, stored]: Records[number]): Work<string[]> {
  try {
    const text = JSON.stringify(stored);
    return text && !(yield* shapeOf(`[[${text}]]`)).isTooDeep ? [`${JSON.stringify(key)}:${text}`] : [];
  } catch {
    return [];
  }
}

/** One record to a line. The mark comes first, so that a backup that is cut off is still recognised. */
export function* makeBackup(records: Records, madeAt: number): Work<string> {
  const lines: string[] = [];
  for (const record of records) {
    lines.push(...(yield* lineOf(record)));
    yield lines.length / records.length;
  }
  return `${HEAD},"version":${BACKUP_VERSION},"madeAt":${madeAt},"records":{\n${lines.join(',\n')}\n}}\n`;
}

function isMarked(text: string): boolean {
  const start = text.slice(0, 1000).replace(/\s/g, '');
  return text.includes(`"${MARK}"`) || (start.length > 0 && HEAD.startsWith(start));
}

/** A backup that was sent through a chat may stand in a Markdown code fence. */
function withoutFence(text: string): string {
  if (!text.startsWith('```') || !text.endsWith('```')) return text;
  return text
    .slice(0, -3)
    .replace(/^```\w*/, '')
    .trim();
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses the records one by one, and then the rest of the text with `[number]` in the place of each. */
function* inParts(text: string, places: Shape['records']): Work<{ frame: unknown; parts: unknown[] }> {
  const parts: unknown[] = [];
  let frame = '';
  let from = 0;
  for (const [start, end] of places) {
    frame += `${text.slice(from, start)}[${parts.length}]`;
    parts.push(jsonIn(text.slice(start, end)));
    from = end;
    yield;
  }
  return { frame: parts.includes(undefined) ? undefined : jsonIn(frame + text.slice(from)), parts };
}

export function* parseBackup(bytes: Uint8Array): Work<ParsedBackup> {
  if (bytes.length > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  const text = withoutFence(legacyHookDecode(bytes).trim());
  if (text === '') return { problem: 'empty' };
  yield;
  if (!isMarked(text.replaceAll('\0', ''))) return { problem: 'foreign' };
  yield;
  // A file that was cut off may end in half a character.
  if (isMisdecoded(text.slice(0, -1), bytes)) return { problem: 'notUnicode' };

  const { isTooDeep, isOpen, records: places } = yield* shapeOf(text);
  if (isTooDeep) return { problem: 'tooDeep' };
  const { frame: backup, parts } = yield* inParts(text, places);
  if (backup === undefined) return { problem: isOpen ? 'cutShort' : 'garbled' };
  if (!isObject(backup) || backup.format !== MARK) return { problem: 'foreign' };
  if (versionOf(backup) > BACKUP_VERSION) return { problem: 'newer' };
  if (versionOf(backup) < 1 || !isObject(backup.records)) return { problem: 'garbled' };
  const madeAt = typeof backup.madeAt === 'number' ? new Date(backup.madeAt).getTime() : 0;
  const records = Object.entries(backup.records).map(([key, value]): Records[number] => [
    key,
    Array.isArray(value) ? parts[value[0]] : value,
  ]);
  return { records, madeAt: madeAt || undefined };
}

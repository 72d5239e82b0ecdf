import { SIGNS } from '../../engine/features/level/map-signs';
import { type FlawKind, flawsOf, isOnlyWarning } from './flaws';
import { LEVEL_LIMITS, type Level } from './level';
import { isProof } from './proof';

export const LEVEL_VERSION = 1;

export type TextFault =
  | 'notALevel'
  | 'notUnicode'
  | 'newer'
  | 'tooLarge'
  | 'unknownSetting'
  | 'repeatedSetting'
  | 'badValue'
  | 'unknownSign'
  | 'raggedRow'
  | 'badSize'
  | FlawKind;

/** Lines and columns count from 1. */
export interface LevelProblem {
  cause: TextFault;
  line: number;
  column: number;
  /** What stands there, and for a bad value what may. */
  found?: string;
  expected?: string;
}

type Setting = { expected: string; read(value: string): Partial<Level> | undefined };

function numberSetting(
  field: 'stepMs' | 'length' | 'goal' | 'par',
  least = LEVEL_LIMITS[field][0] as number,
): Setting {
  const most = LEVEL_LIMITS[field][1];
  return {
    expected: `${least}–${most}`,
    read(value) {
      const number = Number(/^\d+(?= ?(ms)?$)/i.exec(value)?.[0]);
      return number >= least && number <= most ? { [field]: number } : undefined;
    },
  };
}

function wordSetting(words: Record<string, Partial<Level>>, otherwise?: Setting): Setting {
  return {
    expected: [...Object.keys(words), otherwise?.expected].filter(Boolean).join(', '),
    read: (value) =>
      Object.hasOwn(words, value.toLowerCase()) ? words[value.toLowerCase()] : otherwise?.read(value),
  };
}

const SETTINGS: Readonly<Record<string, Setting>> = {
  title: {
    expected: `≤ ${LEVEL_LIMITS.titleLength}`,
    read: (title) =>
      [...title.normalize()].length <= LEVEL_LIMITS.titleLength ? { title: title.normalize() } : undefined,
  },
  edges: wordSetting({ kill: { edges: 'kill' }, wrap: { edges: 'wrap' } }),
  speed: numberSetting('stepMs'),
  length: numberSetting('length'),
  goal: wordSetting({ all: { goal: 0 } }, numberSetting('goal', 1)),
  dark: wordSetting({ yes: { dark: true }, no: { dark: false } }),
  par: numberSetting('par', 1),
  proof: {
    expected: 'R5 U2 …',
    read(value) {
      const proof = value.toUpperCase();
      return isProof(proof) ? { proof } : undefined;
    },
  },
};

export const DEFAULT_LEVEL = {
  title: '',
  edges: 'kill',
  stepMs: 160,
  length: 3,
  goal: 0,
  dark: false,
  par: 0,
  proof: '',
} as const;

/** Spaces of every kind, and the unseen marks that editors and chat apps leave. */
const BLANK = /[\s\u200b\u200e\u200f\u2060]/u;
const DASH = /[\u2010\u2013\u2212]/;
const LINE_END = /\r{0,2}\n|[\r\u0085\u2028\u2029]/;

/** Words that are not the author's own, with wide characters narrowed and blanks as single spaces. */
function plain(text: string): string {
  return text.normalize('NFKC').split(BLANK).filter(Boolean).join(' ');
}

interface Sign {
  sign: string;
  line: number;
  column: number;
}

function signsIn(text: string, line: number): Sign[] {
  // A phone makes an ellipsis of three dots and a dash of a hyphen, and a Chinese keyboard types wide characters.
  return [...text].flatMap((typed, index) => {
    const signs = typed.normalize('NFKC').replace('V', 'v').replace('。', '.').replace(DASH, '-');
    return BLANK.test(typed) ? [] : [...signs].map((sign) => ({ sign, line, column: index + 1 }));
  });
}

export function problemAt(cause: TextFault, line: number, column: number, more = {}): ParsedLevel {
  return { problem: { cause, line, column, ...more } };
}

function mapFrom(
  rows: Sign[][],
  settings: Omit<Level, 'width' | 'height' | 'map'>,
  lastLine: number,
): ParsedLevel {
  const signs = rows.flat();
  const corner = signs[0] ?? { line: lastLine, column: 1 };
  const at = ({ line, column }: Pick<Sign, 'line' | 'column'>, cause: TextFault, more = {}): ParsedLevel =>
    problemAt(cause, line, column, more);
  const unknown = signs.find(({ sign }) => !SIGNS.includes(sign));
  if (unknown) return at(unknown, 'unknownSign', { found: unknown.sign });

  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const ragged = rows.find((row) => row.length !== width);
  if (ragged)
    return at((ragged[width] ?? ragged.at(-1)) as Sign, 'raggedRow', {
      found: String(ragged.length),
      expected: String(width),
    });
  const [least, most] = LEVEL_LIMITS.side;
  if (Math.min(width, height) < least || Math.max(width, height) > most) {
    return at(corner, 'badSize', { found: `${width}×${height}`, expected: `${least}–${most}` });
  }
  const level = { ...settings, width, height, map: signs.map(({ sign }) => sign).join('') };
  const flaw = flawsOf(level).find((each) => !isOnlyWarning(each));
  return flaw ? at(signs[flaw.cells[0] ?? 0] ?? corner, flaw.kind) : { level };
}

export type ParsedLevel = { level: Level } | { problem: LevelProblem };

export function parseLevel(text: string): ParsedLevel {
  if (text.length > LEVEL_LIMITS.fileBytes) return problemAt('tooLarge', 1, 1);
  const lines = text.split(LINE_END).map((content, index) => ({ content, line: index + 1 }));
  const [first, ...rest] = lines.filter(({ content }) =>
    [...content].some((character) => !BLANK.test(character)),
  );
  const version = /^snake\s+level\s+(\d+)$/i.exec(plain(first?.content ?? ''));
  if (!first || !version || Number(version[1]) < 1) return problemAt('notALevel', first?.line ?? 1, 1);
  if (Number(version[1]) > LEVEL_VERSION) return problemAt('newer', first.line, 1);

  let settings: Omit<Level, 'width' | 'height' | 'map'> = DEFAULT_LEVEL;
  const seen = new Set<string>();
  const rows: Sign[][] = [];
  for (const { content, line } of rest) {
    const colon = content.search(/[:：]/);
    if (colon < 0) {
      rows.push(signsIn(content, line));
      continue;
    }
    const name = plain(content.slice(0, colon)).toLowerCase();
    const value = content.slice(colon + 1).trim();
    const nameColumn = content.search(/\S/) + 1;
    const setting = Object.hasOwn(SETTINGS, name) ? SETTINGS[name] : undefined;
    if (!setting)
      return problemAt('unknownSetting', line, nameColumn, {
        found: name.slice(0, 24),
        expected: Object.keys(SETTINGS).join(', '),
      });
    if (seen.has(name)) return problemAt('repeatedSetting', line, nameColumn, { found: name });
    const read = setting.read(name === 'title' ? value : plain(value));
    if (!read)
      return problemAt('badValue', line, content.indexOf(value, colon + 1) + 1, {
        found: [...value].slice(0, 24).join(''),
        expected: `${name}: ${setting.expected}`,
      });
    seen.add(name);
    settings = { ...settings, ...read };
  }
  return mapFrom(rows, settings, lines.length);
}

export function makeLevelText(level: Level): string {
  const { title, edges, stepMs, length, goal, dark, par, proof, map, width, height } = level;
  // A line end in a title would begin a row of the map.
  const settings = {
    title: title.split(LINE_END).join(' ').trim(),
    edges,
    speed: stepMs,
    length,
    goal: goal || 'all',
    dark: dark && 'yes',
    par,
  };
  const rows = Array.from({ length: height }, (_, y) => [...map.slice(y * width, (y + 1) * width)].join(' '));
  const lines = Object.entries(settings).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : []));
  const ending = proof ? ['', `proof: ${proof}`, ''] : [''];
  return [`snake level ${LEVEL_VERSION}`, ...lines, '', ...rows, ...ending].join('\n');
}

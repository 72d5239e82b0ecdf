import { BOARDS, type ClassicOptions, DEFAULT_CLASSIC, EDGES, FOOD_COUNTS, SPEEDS } from '../modes/classic';
import { DEFAULT_MODE, LISTED_MODE_IDS, type ListedModeId } from '../modes/modes';
import { FULL_PACE, PACES } from '../modes/pace';
import type { ModeOptions } from '../modes/rules-for';

export const SETTINGS_VERSION = 1;

export interface Settings extends ModeOptions {
  /** The mode last played. */
  mode: ListedModeId;
  /** The game last played, and left unfinished, is in a player's level. */
  inCustom: boolean;
  inVersus: boolean;
  /** Who drives each snake in `versus`, with commas between them. */
  drivers: string;
  name: string;
  /** The room server's address, as typed. EmptyState for the usual one. */
  server: string;
  /** A language's tag. Anything else follows the browser. */
  language: string;
  /** Sound and speech tell where things are. */
  byEar: boolean;
  theme: string;
  gridLines: boolean;
  scheme: 'directions' | 'twoButtons' | 'oneSwitch';
  /** The keys that the player has changed, as `input/key-map.ts` writes them. */
  keys: string;
  dpad: 'auto' | 'on' | 'off';
  dpadSize: 'small' | 'medium' | 'large';
  dpadSide: 'left' | 'centre' | 'right';
  swipe: 'low' | 'medium' | 'high';
  /** From 0 to 10. */
  volume: number;
  sound: boolean;
  vibration: boolean;
  /** The things in arcade that have explained themselves, with commas between them. */
  seen: string;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ...DEFAULT_CLASSIC,
  ...FULL_PACE,
  language: 'auto',
  byEar: false,
  twists: '',
  level: 1,
  seen: '',
  mode: DEFAULT_MODE,
  inCustom: false,
  inVersus: false,
  drivers: '',
  name: '',
  server: '',
  theme: 'auto',
  gridLines: false,
  scheme: 'directions',
  keys: '',
  dpad: 'auto',
  dpadSize: 'medium',
  dpadSide: 'centre',
  swipe: 'medium',
  volume: 6,
  sound: true,
  vibration: true,
};

/** The values that a setting may take. One that is not listed may be anything of its default's type. */
export const CHOICES = {
  mode: LISTED_MODE_IDS,
  board: Object.keys(BOARDS) as ClassicOptions['board'][],
  speed: Object.keys(SPEEDS) as ClassicOptions['speed'][],
  edges: EDGES,
  foods: FOOD_COUNTS,
  pace: PACES,
  scheme: ['directions', 'twoButtons', 'oneSwitch'],
  dpad: ['auto', 'on', 'off'],
  dpadSize: ['small', 'medium', 'large'],
  dpadSide: ['left', 'centre', 'right'],
  swipe: ['low', 'medium', 'high'],
  volume: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
} as const satisfies { [Key in keyof Settings]?: readonly Settings[Key][] };

/** `values` holds only what the player has chosen, and keeps whatever a later release has added. */
export interface SettingsRecord {
  version: typeof SETTINGS_VERSION;
  changedAt: number;
  values: Record<string, unknown>;
}

/** Checked by hand, not by schema, because the first paint needs it. */
export function isSettingsRecord(stored: unknown): stored is SettingsRecord {
  const { version, changedAt, values } = (stored ?? {}) as Partial<SettingsRecord>;
  return version === SETTINGS_VERSION && Number.isFinite(changedAt) && typeof values === 'object' && !!values;
}

/** One unusable value costs only itself. */
export function settingsOf(record: SettingsRecord | undefined): Settings {
  const choices: Partial<Record<string, readonly unknown[]>> = CHOICES;
  const usable = Object.entries(DEFAULT_SETTINGS).map(([key, fallback]) => {
    const value = record?.values[key];
    return [key, (choices[key]?.includes(value) ?? typeof value === typeof fallback) ? value : fallback];
  });
  return Object.fromEntries(usable) as Settings;
}

/** Both records' choices, with the later one's where they differ. */
export function mergeSettings(a: SettingsRecord | undefined, b: SettingsRecord): SettingsRecord {
  const [earlier, later] = a && a.changedAt > b.changedAt ? [b, a] : [a, b];
  return { ...later, values: { ...earlier?.values, ...later.values } };
}

import type { Intent } from '../play/intent';
import { intentOf, type KeyPress, printedOn } from './keyboard';

/** A key is known by its place, `code`, or with none by its name, wherever the layout puts that. */
export interface Key {
  code: string;
  name: string;
}

const DEFAULT_KEYS = {
  up: { code: 'KeyW', name: 'W' },
  left: { code: 'KeyA', name: 'A' },
  down: { code: 'KeyS', name: 'S' },
  right: { code: 'KeyD', name: 'D' },
  pause: { code: '', name: 'P' },
  restart: { code: '', name: 'R' },
  menu: { code: '', name: 'M' },
  rewind: { code: '', name: 'Backspace' },
  describe: { code: '', name: 'L' },
} satisfies Record<string, Key>;

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyMap = Readonly<Record<KeyAction, Key>>;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

/** The keys that keep their meaning, so that no choice can lock a player out. */
const RESERVED = {
  arrow: /^Arrow/,
  press: /^( |Enter)$/,
  escape: /^Escape$/,
  tab: /^Tab$/,
  modifier: /^(Shift|Control|Alt|AltGraph|Meta|OS|Fn|\w+Lock)$/,
  browser: /^(F\d+|ContextMenu|PrintScreen|(Browser|Audio|Media|Launch)\w+)$/,
  unknown: /^(Dead|Process|Unidentified|\s*)$/,
};
export type Reservation = keyof typeof RESERVED;

const ENTRY = /^(\w+)=(\w*)\/(\S{1,24})$/;

function isChord({ ctrlKey, metaKey, altKey }: KeyPress): boolean {
  return ctrlKey || metaKey || altKey;
}

function reservationOfName(name: string): Reservation | undefined {
  return (Object.keys(RESERVED) as Reservation[]).find((reason) => RESERVED[reason].test(name));
}

export function reservationOf(press: KeyPress): Reservation | undefined {
  return isChord(press) ? 'modifier' : reservationOfName(printedOn(press));
}

export function keyOf(press: KeyPress): Key {
  const name = printedOn(press);
  // The capital of ß is two letters.
  return { code: press.code, name: name.toUpperCase().length === 1 ? name.toUpperCase() : name };
}

/** An entry that cannot be read costs only itself. */
export function readKeys(stored: string): KeyMap {
  const keys: Record<KeyAction, Key> = { ...DEFAULT_KEYS };
  for (const entry of stored.split(' ')) {
    const [, action = '', code = '', name = ''] = ENTRY.exec(entry) ?? [];
    if (Object.hasOwn(keys, action) && !reservationOfName(name)) keys[action as KeyAction] = { code, name };
  }
  return keys;
}

export function writeKeys(keys: KeyMap): string {
  const entryOf = (action: KeyAction, { code, name }: Key): string => `${action}=${code}/${name}`;
  return KEY_ACTIONS.filter(
    (action) => entryOf(action, keys[action]) !== entryOf(action, DEFAULT_KEYS[action]),
  )
    .map((action) => entryOf(action, keys[action]))
    .join(' ');
}

export function actionOf(keys: KeyMap, press: KeyPress): KeyAction | undefined {
  const { code, name } = keyOf(press);
  return (
    KEY_ACTIONS.find((action) => code !== '' && keys[action].code === code) ??
    KEY_ACTIONS.find((action) => keys[action].code === '' && keys[action].name === name)
  );
}

export function swapKeys(keys: KeyMap, one: KeyAction, other: KeyAction): KeyMap {
  return { ...keys, [one]: keys[other], [other]: keys[one] };
}

export function intentWith(keys: KeyMap, press: KeyPress): Intent | undefined {
  if (isChord(press)) return undefined;
  const reservation = reservationOf(press);
  if (reservation === 'arrow' || reservation === 'press' || reservation === 'escape') return intentOf(press);
  const action = actionOf(keys, press);
  return action === 'pause' ? 'togglePause' : action;
}

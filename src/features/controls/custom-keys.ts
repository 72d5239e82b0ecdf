import {
  DEFAULT_KEYS,
  hasModifier,
  KEY_ACTIONS,
  type Key,
  type KeyAction,
  type KeyMap,
  type KeyPress,
  keyOf,
} from '../../input/key-map';

/** The keys that a player cannot choose, by the reason. */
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

function reservationOfName(name: string): Reservation | undefined {
  return (Object.keys(RESERVED) as Reservation[]).find((reason) => RESERVED[reason].test(name));
}

export function reservationOf(press: KeyPress): Reservation | undefined {
  return hasModifier(press) ? 'modifier' : reservationOfName(keyOf(press).name);
}

/** An invalid entry is skipped, and its action keeps the default key. */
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

export function swapKeys(keys: KeyMap, one: KeyAction, other: KeyAction): KeyMap {
  return { ...keys, [one]: keys[other], [other]: keys[one] };
}

import type { Intent } from '../play/intent';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** A key is known by its place, `code`, or with none by its name, wherever the layout puts that. */
export interface Key {
  code: string;
  name: string;
}

/** The directions go by place, so that the same four keys steer on AZERTY and on Dvorak. */
export const DEFAULT_KEYS = {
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

/** These cannot be changed, so that no choice can lock a player out. */
const FIXED_KEYS: Readonly<Record<string, Intent>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ' ': 'action',
  Enter: 'confirm',
  Escape: 'togglePause',
};

const NUMPAD_ARROWS: Readonly<Record<string, string>> = {
  Numpad8: 'ArrowUp',
  Numpad6: 'ArrowRight',
  Numpad2: 'ArrowDown',
  Numpad4: 'ArrowLeft',
};

export type KeyAction = keyof typeof DEFAULT_KEYS;
export type KeyMap = Readonly<Record<KeyAction, Key>>;
export const KEY_ACTIONS = Object.keys(DEFAULT_KEYS) as KeyAction[];

export function hasModifier({ ctrlKey, metaKey, altKey }: KeyPress): boolean {
  return ctrlKey || metaKey || altKey;
}

export function keyOf({ key, code }: KeyPress): Key {
  // A keyboard that types no Latin letters still has them printed on its keys, and an input method
  // sends "Process" or a wide space for whatever key it takes.
  const [, letter, named] = /^Key(.)|^(?:Numpad)?(Space|Enter|Escape|Backspace|Arrow.+)/.exec(code) ?? [];
  const printed = letter ?? (/^(Process|Unidentified|\s)$/.test(key) && named);
  const name = printed && !/^[ -~]$/.test(key) ? printed.replace('Space', ' ') : key;
  // The capital of ß is two letters.
  return { code, name: name.toUpperCase().length === 1 ? name.toUpperCase() : name };
}

/** A key's name, with the number pad's arrows as arrows whether Num Lock is on or off. */
export function keyName(press: KeyPress): string {
  return NUMPAD_ARROWS[press.code] ?? keyOf(press).name;
}

export function actionOf(keys: KeyMap, press: KeyPress): KeyAction | undefined {
  const { code, name } = keyOf(press);
  return (
    KEY_ACTIONS.find((action) => code !== '' && keys[action].code === code) ??
    // On-screen keyboards and remote desktops may send no place.
    KEY_ACTIONS.find((action) => (code === '' || keys[action].code === '') && keys[action].name === name)
  );
}

export function intentOf(press: KeyPress, keys: KeyMap = DEFAULT_KEYS): Intent | undefined {
  if (hasModifier(press)) return undefined;
  // A key of the number pad that the player has chosen for something else keeps that meaning.
  const action = FIXED_KEYS[keyOf(press).name] ?? actionOf(keys, press) ?? FIXED_KEYS[keyName(press)];
  return action === 'pause' ? 'togglePause' : action;
}

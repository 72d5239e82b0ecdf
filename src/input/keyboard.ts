import type { Command, Direction, Intent, IntentListener } from '../play/intent';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** By place, so that the same four keys steer on AZERTY, on Dvorak and with Caps Lock. */
const BY_PLACE: Readonly<Record<string, Direction>> = {
  KeyW: 'up',
  KeyA: 'left',
  KeyS: 'down',
  KeyD: 'right',
};

const BY_NAME: Readonly<Record<string, Intent>> = {
  arrowup: 'up',
  arrowright: 'right',
  arrowdown: 'down',
  arrowleft: 'left',
  ' ': 'action',
  enter: 'confirm',
  escape: 'togglePause',
  p: 'togglePause',
  r: 'restart',
  m: 'menu',
  l: 'describe',
  backspace: 'rewind',
};

/** A keyboard that types no Latin letters still has them printed on its keys. */
export function printedOn({ key, code }: KeyPress): string {
  return code.startsWith('Key') && !/^[ -~]$/.test(key) ? code.slice(3) : key;
}

export function intentOf(press: KeyPress): Intent | undefined {
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  return BY_PLACE[press.code] ?? BY_NAME[printedOn(press).toLowerCase()];
}

const PRESSES_A_BUTTON: readonly Intent[] = ['action', 'confirm'] satisfies Command[];

/** Fields and menus keep all their keys; a button that has the focus keeps the two that press it. */
function belongsToPage(target: EventTarget | null, intent: Intent): boolean {
  // Not asked of the target: the focus falls out of a dialog when its control goes away.
  if (document.querySelector('dialog[data-modal][open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select')) return true;
  return PRESSES_A_BUTTON.includes(intent) && target.closest('button, a') !== null;
}

export function listenToKeys(meaningOf: typeof intentOf, onIntent: IntentListener): void {
  window.addEventListener('keydown', (event) => {
    // Autofill sends key events that name no key.
    const intent = event.key ? meaningOf(event) : undefined;
    if (!intent || event.isComposing || belongsToPage(event.target, intent)) return;
    event.preventDefault();
    if (!event.repeat || intent === 'rewind') onIntent(intent);
  });
}

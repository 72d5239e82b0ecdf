import type { Command, Intent, IntentListener } from '../play/intent';
import { intentOf, type KeyMap } from './key-map';

const PRESSES_A_BUTTON: readonly Intent[] = ['action', 'confirm'] satisfies Command[];

/** Fields and menus keep all their keys; a button that has the focus keeps the two that press it. */
function belongsToPage(target: EventTarget | null, intent: Intent): boolean {
  // Not asked of the target: the focus falls out of a dialog when its control goes away.
  if (document.querySelector('dialog[data-modal][open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea, select')) return true;
  return PRESSES_A_BUTTON.includes(intent) && target.closest('button, a') !== null;
}

export function listenToKeys(keys: () => KeyMap, onIntent: IntentListener): void {
  window.addEventListener('keydown', (event) => {
    // Autofill sends key events that name no key.
    const intent = event.key ? intentOf(event, keys()) : undefined;
    if (!intent || event.isComposing || belongsToPage(event.target, intent)) return;
    event.preventDefault();
    if (!event.repeat || intent === 'rewind') onIntent(intent);
  });
}

import { menuTexts } from '../../i18n/texts';
import type { KeyAction } from '../../input/key-map';
import type { Settings } from '../../storage/settings';
import { readKeys } from './custom-keys';

/** The key in force for an action, as the player reads it. */
export function keyNameFor(action: KeyAction, { keys }: Pick<Settings, 'keys'>): string {
  const { code, name } = readKeys(keys)[action];
  if (name === 'Backspace') return menuTexts().help.backspace;
  return code.startsWith('Numpad') ? menuTexts().controls.keys.numpad(name) : name;
}

export function steeringKeyNames(settings: Pick<Settings, 'keys'>): string {
  return (['up', 'left', 'down', 'right'] as const).map((way) => keyNameFor(way, settings)).join(' ');
}

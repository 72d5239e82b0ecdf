import { menuTexts } from '../../i18n/texts';
import type { Page } from '../../ui/page';
import './controls.css';

const SVG = 'http://www.w3.org/2000/svg';
const TURNS = [
  { name: 'left', quarters: -1, path: 'M18 20v-6a5 5 0 0 0-5-5H5M9.5 4.5 5 9l4.5 4.5' },
  { name: 'straight', quarters: 0, path: 'M12 20V4M7 9l5-5 5 5' },
  { name: 'right', quarters: 1, path: 'M6 20v-6a5 5 0 0 1 5-5h8M14.5 4.5 19 9l-4.5 4.5' },
] as const;

function createButton(name: string, path: string, onPress: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', tabIndex: -1 });
  const icon = button.appendChild(document.createElementNS(SVG, 'svg'));
  button.dataset.turn = name;
  icon.setAttribute('viewBox', '0 0 24 24');
  icon.setAttribute('aria-hidden', 'true');
  icon.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  button.addEventListener('pointerdown', (event) => event.button === 0 && onPress());
  // A screen reader presses a button with a click that no pointer made.
  button.addEventListener('click', ({ detail }) => detail === 0 && onPress());
  // No double-tap zoom, selection, long-press menu or stolen focus.
  for (const type of ['touchstart', 'mousedown', 'contextmenu'])
    button.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  return button;
}

/** The buttons that take the d-pad's place. The result shows or hides them, in the language of the moment. */
export function createTurnButtons(
  { dpad }: Page,
  onTurn: (quarters: number) => void,
): (isShown: boolean, hasStraight: boolean) => void {
  const group = Object.assign(document.createElement('div'), { className: 'turn-buttons' });
  const buttons = TURNS.map(({ name, quarters, path }) => ({
    name,
    button: group.appendChild(createButton(name, path, () => onTurn(quarters))),
  }));
  return (isShown, hasStraight) => {
    if (!isShown) return group.remove();
    if (!group.isConnected) dpad.after(group);
    for (const { name, button } of buttons) {
      button.setAttribute('aria-label', menuTexts().controls.turns[name]);
      button.hidden = name === 'straight' && !hasStraight;
    }
  };
}

const labelOf = (button: Element): string | null => button.ariaLabel ?? button.textContent;

let isInMenu = false;
let opener: Element | null = null;

/**
 * A panel makes way for the menu and is built anew after it, so a dialog cannot hand the focus back by itself.
 * Only a button that was reached by keyboard gets it: after a click, Space must still mean "play".
 */
export function restoreFocus(root: HTMLElement, showsMenu: boolean, draw: () => void): void {
  const wasInMenu = isInMenu;
  isInMenu = showsMenu;
  if (showsMenu && !wasInMenu) opener = document.querySelector('button:focus-visible');
  draw();
  if (showsMenu || !wasInMenu || !opener || !root.querySelector('.panel')) return;
  const label = labelOf(opener);
  const buttons = root.querySelectorAll<HTMLElement>('.panel button');
  const same = opener.isConnected ? opener : [...buttons].find((button) => labelOf(button) === label);
  if (same instanceof HTMLElement) same.focus();
}

import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Page } from '../page';

const labelOf = (button: Element): string | null => button.getAttribute('aria-label') ?? button.textContent;

/**
 * A panel makes way for the menu and is built anew after it, so a dialog cannot hand the focus back by itself.
 * Only a button that was reached by keyboard gets it: after a click, Space must still mean "play".
 */
export function useRestoreFocus({ screens }: Page, isInMenu: boolean): void {
  const opener = useRef<Element | null>(null);
  // While rendering, since the panel is gone by the time that effects run.
  useMemo(() => {
    if (isInMenu) opener.current = document.querySelector('button:focus-visible');
  }, [isInMenu]);

  useLayoutEffect(() => {
    const last = opener.current;
    if (isInMenu || !last || !screens.querySelector('.panel')) return;
    const buttons = [...screens.querySelectorAll('.panel button')];
    const same = last.isConnected ? last : buttons.find((button) => labelOf(button) === labelOf(last));
    if (same instanceof HTMLElement) same.focus();
  }, [isInMenu]);
}

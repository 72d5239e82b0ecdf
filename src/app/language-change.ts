import { loadLanguage, wantedLanguage } from '../i18n/load-language';
import type { Core } from './core';

/** Follows the player's choice of language, and the browser's, without a reload. */
export function followLanguage({ preferences, chunks, session }: Core): void {
  let asked = document.documentElement.lang;

  async function follow(): Promise<void> {
    if (wantedLanguage(preferences) === asked) return;
    asked = wantedLanguage(preferences);
    if (await loadLanguage(preferences, chunks)) session.redraw();
  }

  preferences.listen(() => void follow());
  window.addEventListener('languagechange', () => void follow());
  void follow();
}

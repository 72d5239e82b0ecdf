import type { Chunks } from '../app/loader';
import type { SettingsStore } from '../storage/settings-store';
import { LANGUAGES, type LanguageId, languageFor } from './languages';
import { speak } from './texts';

export function wantedLanguage(preferences: SettingsStore): LanguageId {
  return languageFor(preferences.current().language, navigator.languages ?? [navigator.language]);
}

/** Resolves with whether the wanted language is now in force. */
export async function loadLanguage(preferences: SettingsStore, chunks: Chunks): Promise<boolean> {
  const id = wantedLanguage(preferences);
  const language = await chunks.load(LANGUAGES[id].load);
  if (!language) return false;
  // The player may have chosen again while it loaded.
  if (id !== wantedLanguage(preferences)) return loadLanguage(preferences, chunks);
  speak(id, language);
  document.documentElement.lang = id;
  document.title = language.board.name;
  document.querySelector('[name=apple-mobile-web-app-title]')?.setAttribute('content', language.board.name);
  return true;
}

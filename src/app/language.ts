import type { Chunks } from '../app/loader';
import type { SettingsStore } from '../storage/settings-store';
import { locale } from './format';
import { LANGUAGES, type LanguageId, languageFor, localeFor } from './languages';
import { language } from './texts';

export function wantedLanguage(preferences: SettingsStore): LanguageId {
  return languageFor(preferences.current().language, navigator.languages ?? [navigator.language]);
}

/** Resolves with whether the wanted language is now in force. */
export async function loadLanguage(preferences: SettingsStore, chunks: Chunks): Promise<boolean> {
  const id = wantedLanguage(preferences);
  const texts = await chunks.load(LANGUAGES[id].load);
  if (!texts) return false;
  // The player may have chosen again while it loaded.
  if (id !== wantedLanguage(preferences)) return loadLanguage(preferences, chunks);
  locale.value = localeFor(id, navigator.languages);
  language.value = texts;
  document.documentElement.lang = id;
  document.title = texts.board.name;
  document.querySelector('[name=apple-mobile-web-app-title]')?.setAttribute('content', texts.board.name);
  return true;
}

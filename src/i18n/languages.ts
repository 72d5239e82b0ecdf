import { board } from './en/board';
import type { menus } from './en/menus';

/** English is the pattern, so a text that another language lacks is a type error. */
export interface Language {
  board: typeof board;
  menus: typeof menus;
}

/** By BCP 47 tag. Each is a chunk of its own; only English has its board's texts in the first load. */
const TABLE = {
  en: { name: 'English', load: async () => ({ board, ...(await import('./en/menus')) }) },
  'zh-Hans': { name: '简体中文', load: () => import('./zh-hans/zh-hans') },
  'zh-Hant': { name: '繁體中文', load: () => import('./zh-hant/zh-hant') },
};

export type LanguageId = keyof typeof TABLE;
export const LANGUAGES: Readonly<Record<LanguageId, { name: string; load(): Promise<Language> }>> = TABLE;

/** A tag's language, with the script that it states or that its region implies: `zh-TW` is `zh-Hant`. */
export function languageOf(tag: string): LanguageId | undefined {
  // The usual case needs no `Intl`, which is slow to start.
  if (/^en(-[a-z]{2})?$/i.test(tag)) return 'en';
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    // Those who ask for Cantonese read Chinese.
    const written = language === 'yue' ? 'zh' : language;
    return [`${written}-${script}`, written].find((id): id is LanguageId => Object.hasOwn(TABLE, id));
  } catch {
    // Not a language tag. A bare Linux says `C`.
    return undefined;
  }
}

/** Any choice that names no language follows the browser's list. */
export function languageFor(choice: string, preferred: readonly string[]): LanguageId {
  for (const tag of Object.hasOwn(TABLE, choice) ? [choice] : preferred) {
    const id = languageOf(tag);
    if (id) return id;
  }
  return 'en';
}

import { board } from './en/board';
import type { Language, LanguageId } from './languages';

let current: { id: LanguageId } & Pick<Language, 'board'> & Partial<Language> = { id: 'en', board };

export type MenuTexts = Language['menus'];

export function speak(id: LanguageId, { board, menus }: Language): void {
  current = { id, board, menus };
}

export function spokenLanguage(): LanguageId {
  return current.id;
}

export function boardTexts(): Language['board'] {
  return current.board;
}

/** The second part of the app starts only once a language has been loaded whole. */
export function menuTexts(): MenuTexts {
  return current.menus as MenuTexts;
}

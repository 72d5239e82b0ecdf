import { signal } from '@preact/signals-core';
import { board } from './en/board';
import type { Language } from './language';

/** Until a language has loaded, there are only the board's texts in English. */
export const language = signal<Pick<Language, 'board'>>({ board });

export function boardTexts(): Language['board'] {
  return language.value.board;
}

/** Not for the first load: the deferred code starts only once a language has loaded. */
export function menuTexts(): Language {
  return language.value as Language;
}

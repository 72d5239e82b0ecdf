/** All the texts of a language. English is the pattern, so a text that another language lacks is a type error. */
export type Language = typeof import('./en');

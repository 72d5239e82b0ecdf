import { type LanguageId, languageOf } from './languages';
import { spokenLanguage } from './texts';

/** The browser's own variety of the language, for its order of day and month. */
export function localeFor(language: LanguageId, preferred: readonly string[]): string {
  const own = preferred.find((tag) => languageOf(tag) === language);
  return own ? new Intl.Locale(own).baseName : language;
}

/** Formatters are slow to make, so each is made when it is first needed. */
function lazily<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const made: Partial<Record<LanguageId, Formatter>> = {};
  return () => {
    const language = spokenLanguage();
    made[language] ??= make(localeFor(language, navigator.languages ?? []));
    return made[language];
  };
}

const numbers = lazily((locale) => new Intl.NumberFormat(locale));
const percents = lazily((locale) => new Intl.NumberFormat(locale, { style: 'percent' }));
const plurals = lazily((locale) => new Intl.PluralRules(locale));
const dates = lazily((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }));

export function formatNumber(value: number): string {
  // Below a thousand there is nothing to group, which spares the first paint a formatter.
  return Number.isInteger(value) && value < 1000 ? String(value) : numbers().format(value);
}

export function formatPercent(percent: number): string {
  return percents().format(percent / 100);
}

export function pluralOf(value: number): Intl.LDMLPluralRule {
  return plurals().select(value);
}

export function formatDate(date: number): string {
  return dates().format(date);
}

/** A calendar date, counted from 1 January 1970. */
export function formatDay(day: number): string {
  return dates().format(new Date(1970, 0, day + 1, 12));
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${formatNumber(hours)}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

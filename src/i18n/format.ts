const LANGUAGE = 'en';

/** The browser's own variety of the language, for its order of day and month. A bare Linux says `C`. */
export function localeFor(preferred: readonly string[]): string {
  for (const tag of preferred) {
    try {
      const locale = new Intl.Locale(tag);
      if (locale.language === LANGUAGE) return locale.baseName;
    } catch {
      // Not a language tag.
    }
  }
  return LANGUAGE;
}

/** Formatters are slow to make, so each is made when it is first needed. */
function lazily<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  let formatter: Formatter | undefined;
  return () => {
    formatter ??= make(localeFor(navigator.languages ?? []));
    return formatter;
  };
}

const numbers = lazily((locale) => new Intl.NumberFormat(locale));
const plurals = lazily((locale) => new Intl.PluralRules(locale));
const dates = lazily((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }));

export function formatNumber(value: number): string {
  // Below a thousand there is nothing to group, which spares the first paint a formatter.
  return value < 1000 ? String(value) : numbers().format(value);
}

export function pluralOf(value: number): Intl.LDMLPluralRule {
  return plurals().select(value);
}

export function formatDate(date: number): string {
  return dates().format(date);
}

export function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${formatNumber(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, '0')}`;
}

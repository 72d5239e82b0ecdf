import { expect, test } from 'vitest';
import { formatDuration } from '../../src/i18n/format';
import { localeFor } from '../../src/i18n/languages';

test.each([
  [['en-GB'], 'en-GB'],
  [['de-DE', 'en-AU'], 'en-AU'],
  [['C'], 'en'],
  [['en-US@posix', ''], 'en'],
])('the browser languages %j format as %s', (preferred, locale) => {
  expect(localeFor('en', preferred)).toBe(locale);
});

test('a duration is rounded before it is split', () => {
  expect([0, 59_600, 754_000, 3_599_600].map(formatDuration)).toEqual(['0:00', '1:00', '12:34', '1:00:00']);
});

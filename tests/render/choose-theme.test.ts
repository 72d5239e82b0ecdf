import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { firstPaint } from '../../scripts/first-paint';
import { FIRST_THEMES, themeIdFor } from '../../src/render/themes/choose-theme';
import { THEMES } from '../../src/render/themes/themes';

function firstPaintedTheme(stored: string | undefined, matches: boolean) {
  const dataset = {};
  runInNewContext(
    firstPaint()
      .transformIndexHtml('')
      .tags.find(({ tag }) => tag === 'script').children,
    {
      localStorage: { 'snake:settings': stored },
      matchMedia: () => ({ matches }),
      document: { documentElement: { dataset }, querySelector: () => ({}) },
    },
  );
  return dataset.theme;
}

test.each([
  ['auto', false, 'garden'],
  ['auto', true, 'night'],
  ['garden', true, 'garden'],
  ['neon', false, 'neon'],
  ['toString', true, 'night'],
])('%s on a system whose darkness is %s gives %s, in the first paint too', (theme, isDark, id) => {
  expect(themeIdFor(theme, isDark, THEMES)).toBe(id);
  expect(firstPaintedTheme(JSON.stringify({ values: { theme } }), isDark)).toBe(id);
});

test('the system decides while nothing is stored, or the chosen theme has not loaded', () => {
  expect(firstPaintedTheme(undefined, true)).toBe('night');
  expect(themeIdFor('neon', false, FIRST_THEMES)).toBe('garden');
});

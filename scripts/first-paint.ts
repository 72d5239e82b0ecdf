import { minifySync, type Plugin } from 'vite';
import { themeIdFor } from '../src/render/themes/choose-theme.ts';
import type { Theme } from '../src/render/themes/theme.ts';
import { THEMES } from '../src/render/themes/themes.ts';

function tokensOf({ scheme, page, corners, font }: Theme): string {
  const colours = Object.entries(page).map(([name, colour]) => `--${name}:${colour}`);
  // `only` turns a browser's automatic dark mode off. Chrome before 98 does not know the word.
  const schemes = scheme === 'dark' ? 'color-scheme:dark;color-scheme:only dark' : 'color-scheme:only light';
  return [schemes, ...colours, corners && `--radius:${corners}px`, font && `--font:${font}`]
    .filter(Boolean)
    .join(';');
}

/** Writes the themes' tokens into the page, with a few lines that pick the theme before anything is painted. */
export function firstPaint(): Plugin {
  const themes = Object.entries(THEMES);
  const styles = themes.map(([id, theme]) => `[data-theme=${id}]{${tokensOf(theme)}}`).join('');
  const pages = JSON.stringify(Object.fromEntries(themes.map(([id, theme]) => [id, theme.page.page])));
  const script = `{
    let pages = ${pages}, id;
    try { id = JSON.parse(localStorage['snake:settings']).values.theme } catch {}
    id = (${themeIdFor})(id, matchMedia('(prefers-color-scheme:dark)').matches, pages);
    document.documentElement.dataset.theme = id;
    document.querySelector('[name=theme-color]').content = pages[id];
  }`;

  return {
    name: 'first-paint',
    transformIndexHtml: (html) => ({
      // Indentation costs bytes of the first load.
      html: html.replace(/^ +/gm, ''),
      tags: [
        { tag: 'style', children: styles, injectTo: 'head' },
        { tag: 'script', children: minifySync('first-paint.js', script).code, injectTo: 'head' },
      ],
    }),
  };
}

import type { Look } from '../render/board';
import { FIRST_THEMES, themeIdFor } from '../render/themes/choose-theme';
import type { Theme } from '../render/themes/theme';
import type { Settings } from '../storage/settings';
import type { Page } from './page';

const dark = matchMedia('(prefers-color-scheme: dark)');
const calm = matchMedia('(prefers-reduced-motion: reduce)');
const touch = matchMedia('(pointer: coarse)');
let hasTouched = false;

/** A laptop's touch screen counts from the first time that it is touched. */
export function isTouchScreen(): boolean {
  return touch.matches || hasTouched;
}

export function onSystemChange(listener: () => void): void {
  for (const query of [dark, calm, touch]) query.addEventListener('change', listener);
  window.addEventListener('pointerup', ({ pointerType }) => {
    if (pointerType !== 'touch' || isTouchScreen()) return;
    hasTouched = true;
    listener();
  });
}

export function needsLaterTheme({ theme }: Settings): boolean {
  return theme !== 'auto' && !Object.hasOwn(FIRST_THEMES, theme);
}

/** Dresses the page for the settings, and says how the board should look. */
export function applyAppearance({ app }: Page, settings: Settings, themes = FIRST_THEMES): Look {
  const id = themeIdFor(settings.theme, dark.matches, themes);
  const theme = themes[id] as Theme;
  document.documentElement.dataset.theme = id;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', theme.page.page);
  app.dataset.dpadShown = String(settings.dpad === 'auto' ? isTouchScreen() : settings.dpad === 'on');
  app.dataset.dpadSize = settings.dpadSize;
  app.dataset.dpadSide = settings.dpadSide;
  return { theme, gridLines: settings.gridLines, calm: calm.matches };
}

import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { isTouchScreen, prefersDark, prefersReducedMotion } from '../platform/media';
import type { Look } from '../render/board';
import { FIRST_THEMES, themeIdFor } from '../render/themes/choose-theme';
import type { Theme } from '../render/themes/theme';
import type { Settings } from '../storage/settings';
import type { SettingsStore } from '../storage/settings-store';
import type { Page } from './page';

export function needsDeferredTheme({ theme }: Settings): boolean {
  return theme !== 'auto' && !Object.hasOwn(FIRST_THEMES, theme);
}

/** Keeps the page's theme and d-pad as the settings and the system want them, and gives the board's look. */
export function applyAppearance(
  { app }: Page,
  settings: SettingsStore,
  allThemes: ReadonlySignal<Readonly<Record<string, Theme>> | undefined>,
): ReadonlySignal<Look> {
  const themes = (): Readonly<Record<string, Theme>> => allThemes.value ?? FIRST_THEMES;
  // Each by itself, so that the look stays the same object when another setting changes.
  const id = computed(() => themeIdFor(settings.current().theme, prefersDark.value, themes()));
  const gridLines = computed(() => settings.current().gridLines);
  const look = computed(
    (): Look => ({
      theme: themes()[id.value] as Theme,
      gridLines: gridLines.value,
      calm: prefersReducedMotion.value,
    }),
  );

  effect(() => {
    const { dpad, dpadSize, dpadSide } = settings.current();
    const dpadShown = dpad === 'auto' ? isTouchScreen() : dpad === 'on';
    Object.assign(app.dataset, { dpadShown, dpadSize, dpadSide });
    document.documentElement.dataset.theme = id.value;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', look.value.theme.page.page);
  });
  return look;
}

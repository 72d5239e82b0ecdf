// With their extensions, because the build's configuration imports this file too.
import { garden } from './garden.ts';
import { night } from './night.ts';
import type { Theme } from './theme';

/** The two that follow the system. The first load has no others. */
export const FIRST_THEMES: Readonly<Record<string, Theme>> = { garden, night };

/**
 * A choice that names none of `themes` follows the system. The build copies this function's source into
 * index.html, so it must refer to nothing outside itself.
 */
export function themeIdFor<Id extends string>(
  choice: string,
  prefersDark: boolean,
  themes: Readonly<Record<Id, unknown>>,
): Id {
  return (Object.hasOwn(themes, choice) ? choice : prefersDark ? 'night' : 'garden') as Id;
}

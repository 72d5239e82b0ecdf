import { menus } from './en/menus';

export type MenuTexts = typeof menus;

export function menuTexts(): MenuTexts {
  return menus;
}

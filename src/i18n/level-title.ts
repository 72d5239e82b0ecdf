import { menuTexts } from './texts';

export function levelTitle(number: number): string {
  const titles: Partial<Record<number, string>> = menuTexts().campaign.levels;
  return titles[number] ?? '';
}

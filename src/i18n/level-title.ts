import { menuTexts } from '../../i18n/texts';
import { campaignLevel } from '../../modes/campaign/campaign';

export function levelTitle(number: number): string {
  const titles: Partial<Record<number, string>> = menuTexts().campaign.levels;
  return titles[number] ?? campaignLevel(number).title;
}

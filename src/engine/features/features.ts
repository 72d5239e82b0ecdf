import type { Rules } from '../rules';
import { ARCADE } from './arcade/arcade';
import { contest } from './contest';
import type { Feature } from './feature';
import { LEVEL } from './level/level';
import { TWIST_IDS, TWISTS } from './twists/twists';

export function featuresOf(rules: Rules): Feature[] {
  const { level, arcade, twists = [] } = rules;
  return [
    ...(rules.contest ? [contest] : []),
    ...(level ? LEVEL : []),
    ...(arcade ? ARCADE : []),
    ...TWIST_IDS.filter((id) => twists.includes(id)).map((id) => TWISTS[id]),
  ];
}

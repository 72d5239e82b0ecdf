import type { Rules } from '../rules';
import { ARCADE } from './arcade/arcade';
import type { Feature } from './feature';
import { LEVEL } from './level/level';
import { TWIST_IDS, TWISTS } from './twists/twists';

export function featuresOf({ level, arcade, twists = [] }: Rules): Feature[] {
  return [
    ...(level ? LEVEL : []),
    ...(arcade ? ARCADE : []),
    ...TWIST_IDS.filter((id) => twists.includes(id)).map((id) => TWISTS[id]),
  ];
}

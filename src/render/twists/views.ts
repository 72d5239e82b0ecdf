import type { TwistId } from '../../engine/features/twists/twists';
import { bricksView } from './bricks';
import { fliesView } from './flies';
import { flipView } from './flip';
import { fogView } from './fog';
import { gapsView } from './gaps';
import { keysView } from './keys';
import { minesView } from './mines';
import { mirrorView } from './mirror';
import { poisonView } from './poison';
import { portalsView } from './portals';
import type { TwistView } from './twist-view';

/** A twist that shows nothing of its own needs no entry. */
export const TWIST_VIEWS: Readonly<Partial<Record<TwistId, TwistView>>> = {
  bricks: bricksView,
  flies: fliesView,
  flip: flipView,
  fog: fogView,
  gaps: gapsView,
  keys: keysView,
  mines: minesView,
  mirror: mirrorView,
  poison: poisonView,
  portals: portalsView,
};

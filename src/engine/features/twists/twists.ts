import type { Feature } from '../../state';
import { bricks } from './bricks';
import { flies } from './flies';
import { flip } from './flip';
import { fog } from './fog';
import { gaps } from './gaps';
import { keys } from './keys';
import { mines } from './mines';
import { mirror } from './mirror';
import { poison } from './poison';
import { portals } from './portals';

/**
 * Their stages run in this order, which is part of the rules: never reorder them. A new twist that feeds or
 * kills goes before `mirror`, which passes both on to the other snake.
 */
const TABLE = { portals, keys, poison, flies, mines, gaps, mirror, flip, bricks, fog };

export type TwistId = keyof typeof TABLE;
export const TWISTS: Readonly<Record<TwistId, Feature>> = TABLE;
export const TWIST_IDS = Object.keys(TABLE) as TwistId[];

declare module '../../rules' {
  interface TwistIds extends Record<TwistId, true> {}
}

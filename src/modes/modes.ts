import type { Rules } from '../engine/rules';
import { type ClassicOptions, classicRules } from './classic';
import { RUSH, STAGES, TURBO, WRAP, YARD } from './originals';

export interface Mode {
  rules(options: ClassicOptions): Rules;
  /** What its food looks like, if not an apple. */
  food?: 'egg';
}

const TABLE = {
  classic: { rules: classicRules },
  stages: { rules: () => STAGES },
  rush: { rules: () => RUSH },
  yard: { rules: () => YARD, food: 'egg' },
  wrap: { rules: () => WRAP },
  turbo: { rules: () => TURBO },
} satisfies Record<string, Mode>;

export type ModeId = keyof typeof TABLE;
export const MODES: Readonly<Record<ModeId, Mode>> = TABLE;
/** In the order of the picker. */
export const MODE_IDS = Object.keys(TABLE) as ModeId[];
export const DEFAULT_MODE: ModeId = 'classic';

export function isModeId(id: string): id is ModeId {
  return Object.hasOwn(TABLE, id);
}

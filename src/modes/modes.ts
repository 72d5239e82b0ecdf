import type { Rules } from '../engine/rules';
import { type ClassicOptions, classicRules } from './classic';
import { dailyRules, dailySeed } from './daily';
import { RUSH, STAGES, TURBO, WRAP, YARD } from './originals';
import { ZEN } from './zen';

export interface Mode {
  /** `day` is today's date, counted from 1 January 1970. */
  rules(options: ClassicOptions, day: number): Rules;
  /** For a mode whose food is the same for everyone. */
  seed?(day: number): number;
  /** What its food looks like, if not an apple. */
  food?: 'egg';
}

const TABLE = {
  classic: { rules: classicRules },
  daily: { rules: (_options, day) => dailyRules(day), seed: dailySeed },
  stages: { rules: () => STAGES },
  rush: { rules: () => RUSH },
  yard: { rules: () => YARD, food: 'egg' },
  wrap: { rules: () => WRAP },
  turbo: { rules: () => TURBO },
  zen: { rules: () => ZEN },
} satisfies Record<string, Mode>;

export type ModeId = keyof typeof TABLE;
export const MODES: Readonly<Record<ModeId, Mode>> = TABLE;
/** In the order of the picker. */
export const MODE_IDS = Object.keys(TABLE) as ModeId[];
export const DEFAULT_MODE: ModeId = 'classic';

export function isModeId(id: string): id is ModeId {
  return Object.hasOwn(TABLE, id);
}

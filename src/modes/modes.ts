import type { Rules } from '../engine/rules';
import { ARCADE_RULES } from './arcade';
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
  arcade: { rules: () => ARCADE_RULES },
  daily: { rules: (_options, day) => dailyRules(day), seed: dailySeed },
  stages: { rules: () => STAGES },
  rush: { rules: () => RUSH },
  yard: { rules: () => YARD, food: 'egg' },
  wrap: { rules: () => WRAP },
  turbo: { rules: () => TURBO },
  zen: { rules: () => ZEN },
} satisfies Record<string, Mode>;

/** A mode that makes its own rules. In `campaign` and `custom` they come from a level. */
export type RuledModeId = keyof typeof TABLE;
export type ListedModeId = RuledModeId | 'campaign';
export type ModeId = ListedModeId | 'custom' | MatchModeId;
/** Several snakes, in rounds. These are neither saved nor ranked. */
export const MATCH_MODE_IDS = ['versus', 'online'] as const;
export type MatchModeId = (typeof MATCH_MODE_IDS)[number];

export const MODES: Readonly<Record<RuledModeId, Mode>> = TABLE;
export const MODE_IDS = Object.keys(TABLE) as RuledModeId[];
export const DEFAULT_MODE = 'classic';
/** In the order of the picker. */
export const LISTED_MODE_IDS: ListedModeId[] = [DEFAULT_MODE, 'campaign', ...MODE_IDS.slice(1)];

export function isRuledMode(id: string): id is RuledModeId {
  return Object.hasOwn(TABLE, id);
}

export function isListedMode(id: string): id is ListedModeId {
  return isRuledMode(id) || id === 'campaign';
}

/** Whether a replay of this mode can be played. */
export function isModeId(id: string): id is ListedModeId | 'custom' {
  return isListedMode(id) || id === 'custom';
}

export function foodOf(id: string): Mode['food'] {
  return isRuledMode(id) ? MODES[id].food : undefined;
}

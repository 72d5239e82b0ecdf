import type { Bot } from './bot';
import { easy } from './easy';
import { hard } from './hard';
import { normal } from './normal';
import { perfect } from './perfect/perfect';

export type { Bot } from './bot';
export { canFill } from './perfect/perfect';

export type BotId = 'easy' | 'normal' | 'hard' | 'perfect';

export const BOTS: Readonly<Record<BotId, Bot>> = { easy, normal, hard, perfect };
/** Weakest first. */
export const BOT_IDS: readonly BotId[] = ['easy', 'normal', 'hard', 'perfect'];

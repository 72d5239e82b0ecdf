import type { Direction } from '../engine/direction';
import type { Game } from '../engine/state';
import { easy } from './easy';
import { hard } from './hard';
import { normal } from './normal';
import { perfect } from './perfect/perfect';

export { canFill } from './perfect/perfect';

/** The turn that a snake takes in the next step. Undefined, or its heading, means straight on. */
export type Bot = (game: Game, snake: number) => Direction | undefined;

/** Weakest first. */
export const BOT_IDS = ['easy', 'normal', 'hard', 'perfect'] as const;
export type BotId = (typeof BOT_IDS)[number];

export const BOTS: Readonly<Record<BotId, Bot>> = { easy, normal, hard, perfect };

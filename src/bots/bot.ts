import type { Direction } from '../engine/direction';
import type { Game } from '../engine/state';

/** The turn that a snake takes in the next step. Nothing, or its heading, means straight on. */
export type Bot = (game: Game, snake: number) => Direction | undefined;

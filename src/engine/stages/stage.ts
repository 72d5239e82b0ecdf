import type { Direction } from '../direction';
import type { Cell } from '../grid';
import type { Crash, Food, Game, GameEvent, Snake } from '../state';

/** One turn or none for each snake, in the order of `game.snakes`. */
export type Turns = readonly (Direction | null | undefined)[];

/** What a living snake is about to do. All moves are planned and judged before any is carried out. */
export interface Move {
  snake: Snake;
  index: number;
  target: Cell;
  meal: Food | undefined;
  /** What the meal scores. */
  points: number;
  /** Its tail stays where it is. */
  grows: boolean;
  crash: Crash | null;
}

/** What the stages of one step hand to each other. */
export interface Work {
  turns: Turns;
  moves: Move[];
  events: GameEvent[];
}

export type Stage = (game: Game, work: Work) => void;
export type StageName = 'turn' | 'aim' | 'collide' | 'move' | 'feed' | 'speedUp' | 'spawn' | 'judge';

import type { Body } from './body';
import type { Direction } from './direction';
import type { Cell } from './grid';
import type { Rules } from './rules';

export type CrashCause = 'edge' | 'wall' | 'self' | 'snake' | 'headOn';

export interface Crash {
  cause: CrashCause;
  /** The cell that was hit, or `OFF_BOARD`. */
  cell: Cell;
}

export interface Snake {
  body: Body;
  heading: Direction;
  score: number;
  eaten: number;
  /** Set when the snake dies. It keeps its last living body, but is no longer solid. */
  crash: Crash | null;
  /** What the last step did, for drawing the way from there to here. */
  stride: { from: Direction; moved: boolean; cellsLeft: number };
}

export interface Food {
  cell: Cell;
}

/** `cleared` and `failed` end one try at a level; `won` and `lost` end the game. */
export type Status = 'playing' | 'cleared' | 'failed' | 'won' | 'lost';

export interface Game {
  readonly rules: Rules;
  readonly seed: number;
  status: Status;
  level: number;
  /** Steps since the board was last set up. */
  tick: number;
  /** Steps, meals and playing time of the whole game, failed tries included. */
  steps: number;
  meals: number;
  elapsedMs: number;
  stepMs: number;
  snakes: Snake[];
  food: Food[];
  /** The number of the next food, which picks its stream of the seed. */
  nextFood: number;
  /** For each cell, 1 where a wall stands. */
  walls: Uint8Array;
  /** For each cell, 0 or one more than the index of the living snake on it. */
  occupants: Uint8Array;
}

export type GameEvent =
  | { type: 'turned'; snake: number; direction: Direction }
  | { type: 'ate'; snake: number; food: Food; points: number }
  | { type: 'crashed'; snake: number; crash: Crash }
  | { type: 'foodAppeared'; food: Food }
  | { type: 'spedUp' }
  | { type: 'levelCleared' }
  | { type: 'won' };

/** The first snake, which is the player's in a solo game. */
export function playerOf(game: Game): Snake {
  return game.snakes[0] as Snake;
}

export function foodAt(game: Game, cell: Cell): Food | undefined {
  return game.food.find((food) => food.cell === cell);
}

export function isFree(game: Game, cell: Cell): boolean {
  return !game.walls[cell] && !game.occupants[cell] && !foodAt(game, cell);
}

export function isFinished(game: Game): boolean {
  return game.status === 'won' || game.status === 'lost';
}

export function isBetweenLevels(game: Game): boolean {
  return game.status === 'cleared' || game.status === 'failed';
}

/** The player's score with that of the levels already cleared. */
export function totalScore(game: Game): number {
  const { levels, foodScore } = game.rules;
  return playerOf(game).score + (game.level - 1) * (levels?.foodsEach ?? 0) * foodScore;
}

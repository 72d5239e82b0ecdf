import type { Body } from './body';
import type { Direction } from './direction';
import type { Feature } from './features/feature';
import type { Cell } from './grid';
import type { Rules } from './rules';

export type CrashCause = 'edge' | 'wall' | 'self' | 'snake' | 'headOn' | 'lock' | 'blast' | 'hazard' | 'twin';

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
  /** Cells that it has yet to grow, one a step. */
  growth: number;
  /** Steps for which it stays where it is. */
  hold: number;
  /** Set when the snake dies. It keeps its last living body, but is no longer solid. */
  crash: Crash | null;
  /** In a contest, the tick on which it died. */
  outAt?: number;
  /** What the last step did, for recording it and drawing it. `turn` is 1 for right and -1 for left. */
  stride: { from: Direction; turn: number; moved: boolean; cellsLeft: number };
}

/** Something on a cell that can move, with where it last came from and on which tick. */
export interface Placed {
  cell: Cell;
  from?: Cell;
  movedAt?: number;
}

export type FoodKind = 'apple' | 'melon' | 'mint' | 'golden';

export interface Food extends Placed {
  /** Counts the game's foods from 0. The two of a pair share one. */
  number: number;
  kind?: FoodKind;
  /** Steps until it is gone. */
  timer?: number;
  isSecond?: boolean;
  isLocked?: boolean;
  /** The diagonal that it flies along. */
  course?: number;
}

export type ItemKind = 'slow' | 'ghost' | 'shield' | 'magnet' | 'double';
export type ThingKind =
  ItemKind | 'key' | 'door' | 'portal' | 'passage' | 'poison' | 'mine' | 'hazard' | 'warning';

/** Whatever else a feature puts on the board. That feature gives `link` and `timer` their meaning. */
export interface Thing extends Placed {
  kind: ThingKind;
  link: number;
  timer: number;
  /** The tick on which it appeared. */
  since: number;
}

/** `cleared` and `failed` end one try at a level; `won` and `lost` end the game. */
export type Status = 'playing' | 'cleared' | 'failed' | 'won' | 'lost';

export interface Game {
  readonly rules: Rules;
  readonly seed: number;
  readonly features: readonly Feature[];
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
  things: Thing[];
  gauges: Partial<Record<ItemKind | 'light' | 'combo' | 'multiplier', number>>;
  /** The number of the next food, which picks its stream of the seed. */
  nextFood: number;
  /** For each cell, 1 where a wall stands. */
  walls: Uint8Array;
  /** For each cell, 0 or one more than the index of the living snake on it. */
  occupants: Uint8Array;
  /** For each cell, how many hollow segments lie on it. They are not among the occupants. */
  hollows: Uint8Array;
}

export type GameEvent =
  | { type: 'turned'; snake: number; direction: Direction }
  | { type: 'ate'; snake: number; food: Food; points: number }
  | { type: 'crashed'; snake: number; crash: Crash }
  | { type: 'foodAppeared'; food: Food }
  | { type: 'thingAppeared'; thing: Thing }
  | { type: 'pickedUp'; snake: number; thing: Thing }
  | { type: 'walled' | 'blasted'; cell: Cell }
  /** The snake was stopped or turned round, so the turns that were waiting are void. */
  | { type: 'halted' }
  | { type: 'shielded' | 'levelUp' }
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

/** Under `mirror`, the cell that one head enters whenever the other enters this one. */
export function twinOf({ rules, walls }: Game, cell: Cell): Cell | undefined {
  return rules.twists?.includes('mirror') ? walls.length - 1 - cell : undefined;
}

function isEmpty(game: Game, cell: Cell): boolean {
  if (game.walls[cell] || game.occupants[cell] || game.hollows[cell]) return false;
  return !foodAt(game, cell) && !game.things.some((thing) => thing.cell === cell);
}

/** Twin cells hold one thing between them: food opposite a block could never be eaten. */
export function isFree(game: Game, cell: Cell): boolean {
  const twin = twinOf(game, cell);
  return isEmpty(game, cell) && (twin === undefined || (twin !== cell && isEmpty(game, twin)));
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

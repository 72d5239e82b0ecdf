import { aim } from './stages/aim';
import { collide } from './stages/collide';
import { feed } from './stages/feed';
import { judge } from './stages/judge';
import { move } from './stages/move';
import { spawn } from './stages/spawn';
import { speedUp } from './stages/speed-up';
import { turn } from './stages/turn';
import type { Game, GameEvent, Stage, StageName, StepContext, Turns } from './state';

const STAGES: Readonly<Record<StageName, Stage>> = { turn, aim, collide, move, feed, speedUp, spawn, judge };
const ORDER = Object.keys(STAGES) as StageName[];

export function runStage(game: Game, context: StepContext, name: StageName): void {
  // A dead snake is off the grid but still in view: nothing may appear on top of it in the last picture.
  if (name === 'spawn' && game.snakes.every((snake) => snake.crash)) return;
  STAGES[name](game, context);
  for (const feature of game.features) feature.after?.[name]?.(game, context);
}

/** Advances the game by one step, in place, and says what happened. A game that has stopped stays as it is. */
export function step(game: Game, turns: Turns): GameEvent[] {
  if (game.status !== 'playing') return [];
  const context: StepContext = { turns, moves: [], events: [] };
  game.tick += 1;
  game.steps += 1;
  game.elapsedMs += game.stepMs;
  for (const name of ORDER) runStage(game, context, name);
  return context.events;
}

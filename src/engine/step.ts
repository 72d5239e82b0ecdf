import { aim } from './stages/aim';
import { collide } from './stages/collide';
import { feed } from './stages/feed';
import { judge } from './stages/judge';
import { move } from './stages/move';
import { spawn } from './stages/spawn';
import { speedUp } from './stages/speed-up';
import type { Stage, Turns, Work } from './stages/stage';
import { turn } from './stages/turn';
import type { Game, GameEvent } from './state';

const STAGES: readonly Stage[] = [turn, aim, collide, move, feed, speedUp, spawn, judge];

/** Advances the game by one step, in place, and says what happened. A game that has stopped stays as it is. */
export function step(game: Game, turns: Turns): GameEvent[] {
  if (game.status !== 'playing') return [];
  const work: Work = { turns, moves: [], events: [] };
  game.tick += 1;
  game.steps += 1;
  game.elapsedMs += game.stepMs;
  for (const stage of STAGES) stage(game, work);
  return work.events;
}

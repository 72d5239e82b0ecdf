import { clone } from '../../engine/setup';
import { liftTail } from '../../engine/stages/move';
import { type Game, type GameEvent, playerOf, type Snake } from '../../engine/state';
import { step } from '../../engine/step';
import type { Requests } from '../protocol';

export type Turn = Requests['turn'];

export interface Prediction {
  /** Only its first snake, the player's, is predicted. */
  game: Game;
  events: GameEvent[];
  /** The turns that are not yet due. */
  waiting: Turn[];
}

/** A snake that is drawn where it is, instead of gliding there again. */
export function atRest(snake: Snake): Snake {
  return { ...snake, stride: { from: snake.heading, turn: 0, moved: false, cellsLeft: 0 } };
}

/**
 * Runs the player's snake from the confirmed game to `tick`, applying turns as the server will. Rivals keep only
 * the cells that they are sure to occupy. It stops before a crash, which only the server may decide.
 */
export function predict(confirmed: Game, unconfirmed: readonly Turn[], tick: number): Prediction {
  let game = clone(confirmed);
  const events: GameEvent[] = [];
  const waiting = [...unconfirmed];
  while (game.tick < tick && game.status === 'playing') {
    const trial = clone(game);
    for (const rival of trial.snakes.slice(1)) {
      rival.hold = 1;
      if (!rival.crash && rival.body.length > 0) liftTail(trial, rival);
    }
    const isDue = waiting[0] !== undefined && waiting[0].tick <= trial.tick + 1;
    const happened = step(trial, [isDue ? waiting[0]?.direction : undefined]);
    if (playerOf(trial).crash) {
      game.snakes[0] = atRest(playerOf(game));
      break;
    }
    if (isDue) waiting.shift();
    events.push(...happened);
    game = trial;
  }
  return { game, events, waiting };
}

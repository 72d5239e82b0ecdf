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

/** The oldest waiting turn, if the server would take it on the game's next step. */
export function dueTurn([oldest]: readonly Turn[], game: Game): Turn | undefined {
  return oldest && oldest.tick <= game.tick + 1 ? oldest : undefined;
}

/**
 * Runs the player's snake from the confirmed game to `tick`, applying turns as the server will. Rivals keep only
 * the cells that they are sure to occupy, so that a wrong guess about one never stops the player or takes a meal
 * away. It stops before a crash, which only the server may decide.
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
    const due = dueTurn(waiting, trial);
    const happened = step(trial, [due?.direction]);
    if (playerOf(trial).crash) {
      game.snakes[0] = atRest(playerOf(game));
      break;
    }
    if (due) waiting.shift();
    events.push(...happened);
    game = trial;
  }
  return { game, events, waiting };
}

import { mealsOf } from '../bots/board';
import { cellOf } from '../engine/body';
import type { Direction } from '../engine/direction';
import { offset } from '../engine/features/places';
import { goalsOf, rulesOfThing } from '../engine/features/things';
import { clone } from '../engine/setup';
import { type CrashCause, type Game, type GoalNames, playerOf } from '../engine/state';
import { step } from '../engine/step';

/** What a straight run would end at, and the steps that can be taken before it. */
export interface Obstacle {
  cause: CrashCause;
  free: number;
}

/** The way to the nearest thing worth having, in the board's cells. */
export interface Goal {
  kind: keyof GoalNames;
  x: number;
  y: number;
}

/** It runs a copy of the game, so it knows every rule: a tail that will have left is no obstacle. */
export function obstacleOn(game: Game, way: Direction, reach: number): Obstacle | undefined {
  const trial = clone(game);
  for (let free = 0; free < reach && trial.status === 'playing'; free++) {
    step(trial, free === 0 ? [way] : []);
    const { crash } = playerOf(trial);
    if (crash) return { cause: crash.cause, free };
  }
  return undefined;
}

export function nearestGoal(game: Game): Goal | undefined {
  const head = cellOf(playerOf(game).body, 0);
  const farness = ({ x, y }: Goal): number => Math.abs(x) + Math.abs(y);
  const goals = mealsOf(game).map((cell): Goal => {
    const [x, y] = offset(game.rules, head, cell);
    const thing = goalsOf(game).find((goal) => goal.cell === cell);
    return { kind: (thing && rulesOfThing(game, thing).goal) ?? 'food', x, y };
  });
  return goals.sort((a, b) => farness(a) - farness(b))[0];
}

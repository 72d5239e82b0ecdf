import type { Bot } from '../bots/bots';
import { createGame } from '../engine/game';
import type { Rules } from '../engine/rules';
import { beginNextTry } from '../engine/setup';
import { type Game, type GameEvent, isBetweenLevels, isFinished } from '../engine/state';
import { step } from '../engine/step';
import { type Film, seek } from '../replay/film';
import { isAtEnd, playStep } from '../replay/playback';

/** A game that plays itself. */
export interface Reel {
  game(): Game;
  isOver(): boolean;
  step(): GameEvent[];
  /** A reel that is made as it goes can only start again. */
  goTo(steps: number): void;
}

export function filmReel(film: Film): Reel {
  let playback = seek(film, 0);
  return {
    game: () => playback.game,
    isOver: () => isAtEnd(playback),
    step: () => playStep(playback),
    goTo(steps) {
      playback = seek(film, steps);
    },
  };
}

export function botReel(bot: Bot, rules: Rules, firstSeed: number): Reel {
  let game = createGame(rules, firstSeed);
  return {
    game: () => game,
    isOver: () => isFinished(game),
    step() {
      if (isBetweenLevels(game)) beginNextTry(game);
      return step(game, [bot(game, 0)]);
    },
    goTo() {
      game = createGame(rules, game.seed + 1);
    },
  };
}

/** Runs a reel at any speed. Unlike a game's clock it may take many steps in a frame: nobody has to react. */
export interface Projector {
  readonly reel: Reel;
  speed: number;
  isPlaying: boolean;
  sinceStep: number;
}

const LONGEST_FRAME_MS = 100;

export function createProjector(reel: Reel, speed: number): Projector {
  return { reel, speed, isPlaying: true, sinceStep: reel.game().stepMs };
}

export function project(
  projector: Projector,
  elapsedMs: number,
  onStep: (events: GameEvent[]) => void,
): void {
  const { reel } = projector;
  if (!projector.isPlaying) return;
  projector.sinceStep += Math.min(elapsedMs, LONGEST_FRAME_MS) * projector.speed;
  while (projector.sinceStep >= reel.game().stepMs) {
    if (reel.isOver()) {
      projector.isPlaying = false;
      return;
    }
    projector.sinceStep -= reel.game().stepMs;
    onStep(reel.step());
  }
}

export function jumpTo(projector: Projector, steps: number): void {
  projector.reel.goTo(steps);
  projector.sinceStep = projector.reel.game().stepMs;
}

import { rotate } from '../engine/direction';
import { beginNextTry } from '../engine/setup';
import { type Game, type GameEvent, isBetweenLevels, isFinished, playerOf } from '../engine/state';
import { step } from '../engine/step';
import type { Replay } from './replay';

/** A replay on its way through the engine. */
export interface Playback {
  readonly replay: Replay;
  game: Game;
  nextTurn: number;
}

export function isAtEnd({ replay, game }: Playback): boolean {
  return game.steps >= replay.steps || isFinished(game);
}

export function playStep(playback: Playback): GameEvent[] {
  const { replay, game } = playback;
  if (isBetweenLevels(game)) beginNextTry(game);
  const turn = replay.turns[playback.nextTurn] ?? 0;
  if (Math.abs(turn) !== game.steps + 1) return step(game, []);
  playback.nextTurn += 1;
  return step(game, [rotate(playerOf(game).heading, Math.sign(turn))]);
}

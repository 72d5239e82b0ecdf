import { type Game, totalScore } from '../engine/state';
import { isAtEnd, type Playback, playStep } from '../replay/playback';

/** A ghost keeps to the player's time, not to the player's steps: in some modes one is faster than the other. */
export function keepPace(ghost: Playback, game: Game): void {
  while (!isAtEnd(ghost) && ghost.game.elapsedMs < game.elapsedMs) playStep(ghost);
}

export function ghostProgress({ game: ghost }: Playback, game: Game, progress: number): number {
  const shownMs = game.elapsedMs - (1 - progress) * game.stepMs;
  return Math.max(0, Math.min(1, 1 - (ghost.elapsedMs - shownMs) / ghost.stepMs));
}

/** Points ahead of the ghost at this moment; below 0 when behind. */
export function leadOver(ghost: Playback, game: Game): number {
  return totalScore(game) - totalScore(ghost.game);
}

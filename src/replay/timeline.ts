import { clone } from '../engine/setup';
import type { Game } from '../engine/state';
import { isAtEnd, type Playback, playStep } from './playback';
import type { Replay } from './replay';
import { startPlayback } from './start';

/** A replay that has been played through, with snapshots from which any step is quickly reached. */
export interface Timeline {
  replay: Replay;
  last: Game;
  snapshots: Playback[];
  stepsBetweenSnapshots: number;
}

const MOST_SNAPSHOTS = 256;
const LEAST_STEPS_BETWEEN_SNAPSHOTS = 512;
const STEPS_BETWEEN_BREAKS = 32;

function copyOf(playback: Playback): Playback {
  return { ...playback, game: clone(playback.game) };
}

/**
 * Plays a replay through, which is the only way that its score is ever known. It yields often, so that a
 * caller can spread a long one over many tasks. Gives `null` for one that goes on after its game has ended.
 */
export function* buildTimeline(replay: Replay): Generator<void, Timeline | null> {
  const playback = startPlayback(replay);
  const stepsBetweenSnapshots = Math.max(
    LEAST_STEPS_BETWEEN_SNAPSHOTS,
    Math.ceil(replay.steps / MOST_SNAPSHOTS),
  );
  const snapshots = [copyOf(playback)];
  while (!isAtEnd(playback)) {
    playStep(playback);
    if (playback.game.steps % stepsBetweenSnapshots === 0) snapshots.push(copyOf(playback));
    if (playback.game.steps % STEPS_BETWEEN_BREAKS === 0) yield;
  }
  if (playback.game.steps !== replay.steps) return null;
  return { replay, last: playback.game, snapshots, stepsBetweenSnapshots };
}

export function seek({ replay, snapshots, stepsBetweenSnapshots }: Timeline, steps: number): Playback {
  const target = Math.max(0, Math.min(steps, replay.steps));
  const playback = copyOf(snapshots[Math.floor(target / stepsBetweenSnapshots)] as Playback);
  while (playback.game.steps < target) playStep(playback);
  return playback;
}

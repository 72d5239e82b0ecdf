import { clone } from '../engine/setup';
import type { Game } from '../engine/state';
import { isAtEnd, type Playback, playStep } from './playback';
import type { Replay } from './replay';
import { startPlayback } from './start';

/** A replay that has been played through, with snapshots from which any step is quickly reached. */
export interface Timeline {
  replay: Replay;
  last: Game;
  stops: Playback[];
  stepsBetweenStops: number;
}

const MOST_STOPS = 256;
const LEAST_STEPS_BETWEEN_STOPS = 512;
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
  const stepsBetweenStops = Math.max(LEAST_STEPS_BETWEEN_STOPS, Math.ceil(replay.steps / MOST_STOPS));
  const stops = [copyOf(playback)];
  while (!isAtEnd(playback)) {
    playStep(playback);
    if (playback.game.steps % stepsBetweenStops === 0) stops.push(copyOf(playback));
    if (playback.game.steps % STEPS_BETWEEN_BREAKS === 0) yield;
  }
  if (playback.game.steps !== replay.steps) return null;
  return { replay, last: playback.game, stops, stepsBetweenStops };
}

export function seek({ replay, stops, stepsBetweenStops }: Timeline, steps: number): Playback {
  const target = Math.max(0, Math.min(steps, replay.steps));
  const playback = copyOf(stops[Math.floor(target / stepsBetweenStops)] as Playback);
  while (playback.game.steps < target) playStep(playback);
  return playback;
}

import { createGame } from '../engine/game';
import type { Game } from '../engine/state';
import { isAtEnd, type Playback, playStep } from './playback';
import type { Replay } from './replay';

// Kept out of playback.ts, because setting a game up brings in every twist, which the first load does without.
export function startPlayback(replay: Replay): Playback {
  return { replay, game: createGame(replay.rules, replay.seed), nextTurn: 0 };
}

export function playToEnd(replay: Replay): Game {
  const playback = startPlayback(replay);
  while (!isAtEnd(playback)) playStep(playback);
  return playback.game;
}

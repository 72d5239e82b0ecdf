import { isModeId } from '../modes/modes';
import type { Replay } from '../replay/replay';
import { playToEnd, startPlayback } from '../replay/start';
import { keepPace } from './ghost';
import type { Round, RoundKind } from './round';

/** A game as it stood after `steps` of a replay, to be played on: a save, a rewind or a practice. */
export function resumeRound(
  id: string,
  kind: RoundKind,
  whole: Replay,
  steps: number,
  rival?: Replay,
): Round | undefined {
  if (!isModeId(whole.mode)) return undefined;
  const kept = Math.max(0, steps);
  const replay = { ...whole, steps: kept, turns: whole.turns.filter((turn) => Math.abs(turn) <= kept) };
  const game = playToEnd(replay);
  const ghost = rival && startPlayback(rival);
  if (ghost) keepPace(ghost, game);
  return { id, mode: whole.mode, kind, game, replay, queue: [], ghost };
}

/** The step that lies some time before the present one, but not before the level's start. */
export function stepsBefore({ game }: Pick<Round, 'game'>, ms: number): number {
  return game.steps - Math.min(game.tick, Math.ceil(ms / game.stepMs));
}

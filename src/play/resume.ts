import type { Direction } from '../engine/direction';
import { enqueue } from '../engine/queue';
import { playerOf } from '../engine/state';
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

/** A game where it stopped, with the turns that were waiting. */
export function resumeWhole(
  { id, kind, queue = [] }: { id: string; kind: RoundKind; queue?: Direction[] | undefined },
  replay: Replay,
  rival?: Replay,
): Round | undefined {
  const round = resumeRound(id, kind, replay, replay.steps, rival);
  if (round) for (const turn of queue) enqueue(round.queue, playerOf(round.game), turn);
  return round;
}

/** The step that lies some time before the present one, but not before the level's start. */
export function stepsBefore({ game }: Pick<Round, 'game'>, ms: number): number {
  return game.steps - Math.min(game.tick, Math.ceil(ms / game.stepMs));
}

import * as v from 'valibot';
import { DIRECTIONS } from '../engine/direction';
import { enqueue } from '../engine/queue';
import { playerOf } from '../engine/state';
import { resumeRound } from '../play/resume';
import { isUnderWay, type Round } from '../play/round';
import { makeCode, replayIn } from '../replay/code';
import type { Replay } from '../replay/replay';
import { writeMirror } from '../storage/mirror';
import type { Core } from './core';
import { HANDOVER_KEY, HANDOVER_VERSION, handedOver } from './handover';

const HANDED = v.object({
  version: v.literal(HANDOVER_VERSION),
  id: v.string(),
  kind: v.picklist(['own', 'seeded']),
  replay: v.unknown(),
  queue: v.array(v.picklist(DIRECTIONS)),
  hasEnded: v.boolean(),
});

/** By way of its code, so that it passes the same checks as any other replay. */
function checked(replay: unknown): Replay | undefined {
  try {
    return replayIn(makeCode(replay as Replay));
  } catch {
    return undefined;
  }
}

function read(entry: unknown): { round: Round; hasEnded: boolean } | undefined {
  if (!v.is(HANDED, entry)) return undefined;
  const replay = checked(entry.replay);
  const round = replay && resumeRound(entry.id, entry.kind, replay, replay.steps);
  if (!round) return undefined;
  for (const turn of entry.queue) enqueue(round.queue, playerOf(round.game), turn);
  return { round, hasEnded: entry.hasEnded || !isUnderWay(round) };
}

/**
 * Takes up the games that were played while storage was missing: the last unfinished one goes on the board if
 * that is free, and the others are counted. Call the result once they are stored.
 */
export function takeOver({ solo: session, ended }: Core, isBoardFree: boolean): () => void {
  const known = new Set([session.round(), ...ended].map(({ id }) => id));
  const games = handedOver().flatMap((entry) => read(entry) ?? []);
  const fresh = games.filter(({ round }) => !known.has(round.id));
  const resumed = isBoardFree ? fresh.filter(({ hasEnded }) => !hasEnded).at(-1) : undefined;
  ended.push(...fresh.filter((game) => game !== resumed).map(({ round }) => round));
  if (resumed) session.load(resumed.round);

  return () => {
    // What cannot be read is left for a release that can.
    const left = handedOver().filter((entry) => !games.some(({ round }) => round.id === entry?.id));
    if (games.length > 0) writeMirror(HANDOVER_KEY, left);
  };
}

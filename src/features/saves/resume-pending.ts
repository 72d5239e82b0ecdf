import * as v from 'valibot';
import { DIRECTIONS } from '../../engine/direction';
import { resumeWhole } from '../../play/resume';
import { isUnderWay, type Round } from '../../play/round';
import { makeCode, replayIn } from '../../replay/code';
import type { Replay } from '../../replay/replay';
import { writeLocal } from '../../storage/local-copy';
import { HANDOVER_KEY, HANDOVER_VERSION, handedOver } from './pending-games';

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
  const round = replay && resumeWhole(entry, replay);
  return round && { round, hasEnded: entry.hasEnded || !isUnderWay(round) };
}

/**
 * Takes up the games that were played while storage was missing: the last unfinished one goes on the board if
 * that is free, and the others are counted. The result lets go of them, once `isStored` says that it may.
 */
export function takeOver(
  { solo: session, ended, link }: Core,
  isUntouched: boolean,
): (isStored: () => Promise<boolean>) => Promise<void> {
  const known = new Set([session.round(), ...ended].map(({ id }) => id));
  const games = handedOver().flatMap((entry) => read(entry) ?? []);
  const fresh = games.filter(({ round }) => !known.has(round.id));
  const suitsLink = ({ mode, game }: Round): boolean =>
    !link.match && (link.mode ?? mode) === mode && (link.seed ?? game.seed) === game.seed;
  const isBoardFree = isUntouched && !isUnderWay(session.round());
  const resumed = fresh.filter(({ round, hasEnded }) => isBoardFree && !hasEnded && suitsLink(round)).at(-1);
  ended.push(...fresh.filter((game) => game !== resumed).map(({ round }) => round));
  if (resumed) session.load(resumed.round);

  return async (isStored) => {
    if (games.length === 0 || !(await isStored())) return;
    // What cannot be read is left for a release that can.
    const left = handedOver().filter((entry) => !games.some(({ round }) => round.id === entry?.id));
    writeLocal(HANDOVER_KEY, left);
  };
}

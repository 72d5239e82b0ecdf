import { resumeWhole } from '../../play/resume';
import { isUnderWay, type Round } from '../../play/round';
import type { Session } from '../../play/session';
import { makeCode, replayIn } from '../../replay/code';
import type { Replay } from '../../replay/replay';
import { runToEnd } from '../../replay/work';
import type { Store } from '../../storage/store';
import type { PendingGames } from './pending-games';

/** Encodes and decodes it, so that it passes the same checks as any other replay. */
function validated(replay: unknown): Replay | undefined {
  try {
    return replayIn(makeCode(replay as Replay));
  } catch {
    return undefined;
  }
}

/**
 * Takes in the games that were played before the store had loaded: the last unfinished one goes on the board if
 * it may, and the others end. Without `mayResume`, as in a safe start, those of earlier visits stay pending.
 * The result removes their pending records, if IndexedDB has everything by then.
 */
export function resumePendingGames(
  solo: Session,
  store: Store,
  pending: PendingGames,
  on: { mayResume?: ((round: Round) => boolean) | undefined; ended(round: Round): void },
): () => Promise<void> {
  pending.stop();
  const inPlay = isUnderWay(solo.round()) ? solo.round() : undefined;
  const taken = new Map([...pending.rounds].map((round) => [round.id, round]));
  const ids = [...taken.keys()];
  let resumed = inPlay;
  for (const game of on.mayResume ? store.pendingGames() : []) {
    const replay = validated(game.replay);
    // It was played by hand from its first step, in one visit, so it is short.
    const round = replay && !taken.has(game.id) && runToEnd(resumeWhole(game, replay));
    if (!round) continue;
    ids.push(round.id);
    // A game stays pending while IndexedDB fails, and may have been played on or replaced since.
    const save = store.saves.get(round.mode);
    const isOutdated = !!save && save.savedAt >= (game.savedAt ?? Number.POSITIVE_INFINITY);
    const isUnfinished = !game.hasEnded && isUnderWay(round);
    if (isUnfinished && isOutdated && save.id === round.id) continue;
    taken.set(round.id, round);
    if (isUnfinished && !isOutdated && !inPlay && on.mayResume?.(round)) resumed = round;
  }
  for (const round of taken.values()) if (round.id !== resumed?.id) on.ended(round);
  if (resumed && !inPlay) solo.load(resumed);

  return async () => {
    if (await store.flush()) for (const id of ids) store.removePendingGame(id);
  };
}

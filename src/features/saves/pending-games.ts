import { isUnderWay, type Round } from '../../play/round';
import type { Session } from '../../play/session';
import { writePendingGame } from '../../storage/first-load';

export { hasPendingGames, hasSavedGame } from '../../storage/first-load';

export interface PendingGames {
  /** This visit's games, which localStorage may have refused. */
  readonly rounds: ReadonlySet<Round>;
  /** False if the browser has refused a game. */
  isKept(): boolean;
  /** The store has loaded, and keeps the games from here on. */
  stop(): void;
}

/** The store may never arrive. Until it does, each game that pauses or ends becomes a pending record. */
export function keepPendingGames(solo: Session): PendingGames {
  const rounds = new Set<Round>();
  let isStopped = false;
  let isKept = true;

  function keep(round: Round, hasEnded: boolean): void {
    if (isStopped) return;
    const { id, kind, replay, queue } = round;
    rounds.add(round);
    if (!writePendingGame({ id, kind, replay, queue, hasEnded })) isKept = false;
  }

  solo.listen((event) => {
    if (event.type === 'ended') keep(event.round, true);
    if (event.type === 'screen' && isUnderWay(solo.round())) keep(solo.round(), false);
  });

  return {
    rounds,
    isKept: () => isStopped || isKept,
    stop() {
      isStopped = true;
    },
  };
}

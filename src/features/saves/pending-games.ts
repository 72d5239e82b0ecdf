import { isUnderWay, type Round } from '../../play/round';
import type { Session } from '../../play/session';
import { readLocal, writeLocal } from '../../storage/local-copy';

export const HANDOVER_KEY = 'handover';
export const HANDOVER_VERSION = 1;

export interface Handover {
  /** False if the browser has refused a game. */
  isKept(): boolean;
  /** Storage has loaded, and keeps the games from here on. */
  stop(): void;
}

/** Each entry has its own version, and is checked by whoever takes it over. */
export function handedOver(): ({ id?: unknown } | null)[] {
  const games = readLocal(HANDOVER_KEY);
  return Array.isArray(games) ? games : [];
}

/** Storage and the encoder may never arrive. Until they do, each game that stops is left as a raw replay. */
export function startHandover(session: Session): Handover {
  let isOn = true;
  let isKept = true;

  function leave({ id, kind, replay, queue }: Round, hasEnded: boolean): void {
    const others = handedOver().filter((game) => game?.id !== id);
    const games = [...others, { version: HANDOVER_VERSION, id, kind, replay, queue, hasEnded }];
    writeLocal(HANDOVER_KEY, games);
    isKept &&= JSON.stringify(handedOver()) === JSON.stringify(games);
  }

  session.listen((event) => {
    if (!isOn) return;
    if (event.type === 'ended') leave(event.round, true);
    if (event.type === 'screen' && isUnderWay(session.round())) leave(session.round(), false);
  });

  return {
    isKept: () => isKept,
    stop() {
      isOn = false;
      isKept = true;
    },
  };
}

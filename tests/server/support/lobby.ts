import { RoomLobby, TIMINGS } from '../../../src/server/lobby/lobby.ts';

/** A lobby on a simulated clock. Each player's session id is their name. */
export function lobbyWith(names: string[], isQuick = false) {
  let now = 0;
  let seeds = 0;
  const sent = [];
  const lobby = new RoomLobby({
    code: 'BCDFG',
    isQuick,
    timings: TIMINGS,
    now: () => now,
    randomSeed: () => ++seeds,
    send: (id, type, message) => sent.push({ id, type, message }),
    broadcast: (type, message) => sent.push({ type, message }),
  });
  const all = (type: string, id = names[0]) =>
    sent.filter((one) => one.type === type && (one.id ?? id) === id).map(({ message }) => message);
  const last = (type: string, id = names[0]) => all(type, id).at(-1);
  const join = (name: string, watch = false) => lobby.join(name, { protocol: 1, name, watch });
  for (const name of names) join(name);

  /** Goes to the next deadline, or past it. */
  function next(lateMs = 0) {
    if (lobby.dueAt === undefined) throw new Error('The lobby waits for nothing.');
    now = lobby.dueAt + lateMs;
    lobby.advance();
  }

  return {
    lobby,
    sent,
    all,
    last,
    join,
    next,
    now: () => now,
    seeds: () => seeds,
    names: (id = names[0]) => last('room', id).members.map(({ name, isBot }) => (isBot ? 'bot' : name)),
    allReady() {
      for (const name of names) lobby.ready(name, true);
    },
    /** The first person steers into the wall. */
    finishMatch() {
      while (last('room').phase === 'match') {
        lobby.turn(names[0], { seq: 1, tick: 0, direction: 'up' });
        next();
      }
    },
  };
}

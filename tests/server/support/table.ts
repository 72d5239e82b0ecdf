import { Table, TIMINGS } from '../../../src/server/match/table.ts';

/** A table on a clock of its own, with people who are known by their names. */
export function tableWith(names: string[], isQuick = false) {
  let now = 0;
  let secrets = 0;
  const told = [];
  const table = new Table({
    code: 'BCDFG',
    isQuick,
    timings: TIMINGS,
    now: () => now,
    secret: () => ++secrets,
    tell: (id, type, news) => told.push({ id, type, news }),
    tellAll: (type, news) => told.push({ type, news }),
  });
  const all = (type: string, id = names[0]) =>
    told.filter((one) => one.type === type && (one.id ?? id) === id).map(({ news }) => news);
  const last = (type: string, id = names[0]) => all(type, id).at(-1);
  const join = (name: string, watch = false) => table.join(name, { protocol: 1, name, watch });
  for (const name of names) join(name);

  /** Goes to the next deadline, or past it. */
  function next(lateMs = 0) {
    if (table.dueAt === undefined) throw new Error('The table waits for nothing.');
    now = table.dueAt + lateMs;
    table.advance();
  }

  return {
    table,
    all,
    last,
    join,
    next,
    now: () => now,
    secrets: () => secrets,
    names: (id = names[0]) => last('room', id).members.map(({ name, isBot }) => (isBot ? 'bot' : name)),
    allReady() {
      for (const name of names) table.ready(name, true);
    },
    /** The first person steers into the wall. */
    finishMatch() {
      while (last('room').phase === 'match') {
        table.turn(names[0], { seq: 1, tick: 0, direction: 'up' });
        next();
      }
    },
  };
}

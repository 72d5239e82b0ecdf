import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { contestRules } from '../../src/modes/contest';
import { enterRoom } from '../../src/online/room';

const member = (livery) => ({ name: '', isBot: false, isReady: false, isAway: false, wins: 0, livery });
const LOBBY = {
  code: 'BCDFG',
  isQuick: false,
  phase: 'lobby',
  members: [0, 1].map(member),
  watchers: 0,
  you: 0,
  host: 0,
  champion: null,
  startsInMs: null,
};
const ROUND = {
  number: 1,
  rules: contestRules([false, false]),
  food: [],
  steps: [],
  nextInMs: 0,
  seat: 0,
  seq: 0,
};

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A player in a running round, whose connection has just dropped. `answer` gives each later call's error, if any. */
async function dropped(answer: (method: string) => string | undefined) {
  const seen = { methods: [], listener: undefined, room: undefined, ends: [] };
  const leave = enterRoom({
    async openSocket(_server, { method }, listener) {
      const error = seen.methods.push(method) > 1 && answer(method);
      if (error) throw new Error(error);
      seen.listener = listener;
      return {
        token: () => 'BCDFG:token',
        send: (type, sent) => type === 'ping' && listener.onMessage('pong', sent),
        leave() {},
      };
    },
    server: 'http://127.0.0.1/',
    entry: { kind: 'create' },
    name: () => '',
    tag: () => '',
    onSession: (room) => Object.assign(seen, { room }),
    onEnd: (roomProblem) => seen.ends.push(roomProblem),
    onMatch() {},
    onMismatch() {},
  });
  await vi.advanceTimersByTimeAsync(0);
  seen.listener.onMessage('room', { ...LOBBY, phase: 'match' });
  seen.listener.onMessage('round', ROUND);
  seen.listener.onClose();
  await vi.advanceTimersByTimeAsync(0);
  return Object.assign(seen, { leave });
}

test('a player whose seat is no longer held joins again', async () => {
  const { methods, ends, room } = await dropped((method) =>
    method === 'reconnect' ? 'noSuchRoom' : undefined,
  );
  expect({ methods, ends }).toEqual({ methods: ['create', 'reconnect', 'joinById'], ends: [] });
  expect(room.status().quality).toBe('good');
});

test('a room that has closed meanwhile is named as gone', async () => {
  expect((await dropped(() => 'noSuchRoom')).ends).toEqual(['roomGone']);
});

test('a server that does not answer is tried for as long as it would hold the seat', async () => {
  const { ends } = await dropped(() => 'Failed to fetch');
  await vi.advanceTimersByTimeAsync(19_000);
  expect(ends).toEqual([]);
  await vi.advanceTimersByTimeAsync(3000);
  expect([ends, vi.getTimerCount()]).toEqual([['lost'], 0]);
});

test('leaving stops the reconnection attempts', async () => {
  const { methods, ends, leave } = await dropped(() => 'Failed to fetch');
  leave();
  await vi.advanceTimersByTimeAsync(30_000);
  expect({ methods, ends }).toEqual({ methods: ['create', 'reconnect'], ends: [] });
});

test('a round that ended while the player was away does not run on behind the lobby', async () => {
  const { room, listener } = await dropped(() => undefined);
  expect(room.session().screen()).toBe('running');
  listener.onMessage('room', LOBBY);
  expect(room.session().screen()).toBe('ready');
});

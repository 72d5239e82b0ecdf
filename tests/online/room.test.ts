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
async function dropped(answer: (method: string) => string | undefined, setup = {}) {
  const seen = { methods: [], listener: undefined, room: undefined, ends: [], sent: [] };
  const leave = enterRoom({
    async openSocket(_server, { method }, listener) {
      const error = seen.methods.push(method) > 1 && answer(method);
      if (error) throw new Error(error);
      seen.listener = listener;
      return {
        token: () => 'BCDFG:token',
        send: (type, sent) =>
          type === 'ping' ? listener.onMessage('pong', sent) : seen.sent.push([type, sent]),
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
    ...setup,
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

test('a name that is typed while the player is joining is sent once they are in', async () => {
  const names = ['', ''];
  const { sent } = await dropped(() => undefined, { name: () => names.shift() ?? 'Ann' });
  expect(sent).toEqual([['name', 'Ann']]);
});

test.each([
  [['heartbeat'], [0, 0, 1]],
  [undefined, []],
])('a server that announces %j is told of the steps %j', async (abilities, ticks) => {
  const { sent, listener } = await dropped(() => undefined, { abilities });
  listener.onMessage('round', ROUND);
  listener.onMessage('step', [1, [], []]);
  expect(sent).toEqual(ticks.map((tick) => ['seen', tick]));
});

test('a second drop, while joining again, is tried again', async () => {
  const answers = ['noSuchRoom', 'Failed to fetch'];
  const { methods, ends } = await dropped(() => answers.shift());
  await vi.advanceTimersByTimeAsync(1000);
  expect({ methods, ends }).toEqual({ methods: ['create', 'reconnect', 'joinById', 'joinById'], ends: [] });
});

test('a server that keeps refusing is not said to be lost', async () => {
  const { ends } = await dropped(() => 'tooManyTries');
  await vi.advanceTimersByTimeAsync(22_000);
  expect(ends).toEqual(['tooManyTries']);
});

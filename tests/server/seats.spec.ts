import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { create, join } from './support/client.ts';
import { enterAsGame } from './support/game-client.ts';
import { snake } from './support/processes.ts';
import { post, socketTo } from './support/raw.ts';

test('a key takes its seat from a connection that is still open, which is told, and nobody sees the key', async () => {
  const { url } = await snake();
  const key = randomUUID();
  const first = await enterAsGame(url, { kind: 'create' }, key);
  const bo = await join(url, first.room.view().code, { key: randomUUID() });
  const second = await join(url, bo.code, { key });
  expect(await second.next('room')).toMatchObject({
    you: 0,
    host: 0,
    members: [{ isAway: false }, {}],
    watchers: 0,
  });
  await expect.poll(() => first.ends).toEqual(['otherTab']);
  await bo.heard();
  expect(bo.all('room').at(-1).members).toHaveLength(2);
  expect(JSON.stringify(bo.messages)).not.toContain(key);
  await expect(join(url, bo.code, { key: 'short' })).rejects.toThrow('badRequest');
});

test('a lone host who drops, and drops again while coming back, has one seat, also on a full server', async () => {
  const { url } = await snake('--max-connections 1');
  const key = randomUUID();
  const ann = await create(url, { key });
  await ann.heard();
  await ann.drop();
  const reconnectionToken = ann.room.reconnectionToken.split(':')[1];
  const reserved = await post(url, `reconnect/${ann.code}`, JSON.stringify({ reconnectionToken }));
  const socket = socketTo(url, reserved, `&reconnectionToken=${reconnectionToken}`);
  await once(socket, 'message');
  socket.close();
  await once(socket, 'close');

  const entry = { kind: 'join', code: ann.code, watch: false, token: ann.room.reconnectionToken };
  for (const _twice of [1, 2]) {
    const { room } = await enterAsGame(url, entry, key);
    expect(room.view()).toMatchObject({ you: 0, members: [{ isAway: false }], watchers: 0 });
  }
  await expect(join(url, ann.code, { key: randomUUID() })).rejects.toThrow('serverFull');
});

test('the stored token of a tab that joined without a key still gives its seat', async () => {
  const { url } = await snake();
  const ann = await create(url, { name: 'Ann' });
  await ann.heard();
  await ann.drop();
  const { room } = await enterAsGame(url, {
    kind: 'join',
    code: ann.code,
    watch: false,
    token: ann.room.reconnectionToken,
  });
  expect(room.view()).toMatchObject({ you: 0, members: [{ name: 'Ann', isAway: false }] });
  room.leave();
});

test('a class of 90 behind one router finds quick matches at once, with the default limits', async () => {
  const { url } = await snake();
  const pupils = await Promise.all(Array.from({ length: 90 }, () => enterAsGame(url, { kind: 'quick' })));
  const seats = pupils.map(({ room }) => `${room.view().code} ${room.view().you}`);
  for (const { room } of pupils) room.leave();
  expect(new Set(seats.filter((seat) => !seat.endsWith('null'))).size).toBe(90);
});

test.each([
  ['--max-per-address 5', 'addressFull'],
  ['--max-connections 5', 'serverFull'],
])('with %s, each of a crowd that comes at once is let in or told %s', async (flags, refusal) => {
  const { url } = await snake(flags);
  const tries = await Promise.allSettled(
    Array.from({ length: 12 }, () => enterAsGame(url, { kind: 'create' })),
  );
  for (const { value } of tries) value?.room.leave();
  expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(Array(7).fill(refusal));
});

test('a server that allows too few messages for heartbeats asks for none', async () => {
  const { url } = await snake('--max-messages 10');
  const { abilities } = await (await fetch(`${url}health`)).json();
  expect([abilities.includes('seatKey'), abilities.includes('heartbeat')]).toEqual([true, false]);
});

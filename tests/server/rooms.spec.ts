import { afterAll, expect, test } from 'vitest';
import { parseOptions } from '../../src/server/options.ts';
import { claimCode } from '../../src/server/rooms/room-codes.ts';
import { startServer } from '../../src/server/server.ts';
import { create, join, quick, startDuel } from './support/client.ts';
import { post, socketTo } from './support/raw.ts';

const server = await startServer(
  parseOptions('--port 0 --max-joins 9999 --max-per-address 999'.split(' ')),
  (_, response) => response.writeHead(404).end(),
  {
    quickStartMs: 10_000,
    rematchMs: 1000,
    countdownMs: 600,
    pauseMs: 100,
    seatHeldMs: 4000,
    loneHostHeldMs: 4000,
  },
);
const url = `http://127.0.0.1:${server.port}/`;

afterAll(async () => {
  server.closeRooms();
  await server.drain();
});

test.concurrent('two people play a match and a rematch, and a latecomer watches and then plays', async () => {
  const ann = await create(url, { name: ' Ann\u202e ' });
  expect(ann.code).toMatch(/^[B-Z]{5}$/);
  const bo = await join(url, ann.code.toLowerCase(), { name: 'Bo' });
  const lobby = await bo.next('room');
  expect(lobby).toMatchObject({
    code: ann.code,
    you: 1,
    host: 0,
    members: [{ name: 'Ann' }, { name: 'Bo' }],
  });
  bo.circle();
  ann.onMessage = (type) => type === 'round' && ann.send('turn', { seq: 1, tick: 1, direction: 'up' });
  for (const client of [ann, bo]) client.send('ready', true);
  await bo.next('round');
  const cy = await join(url, ann.code, { name: 'Cy' });
  expect((await cy.next('round')).seat).toBe(null);

  const after = await cy.next('room', ({ phase }) => phase === 'lobby');
  expect(after).toMatchObject({ you: 2, champion: 1, members: [{ wins: 0 }, { wins: 3 }, { wins: 0 }] });
  await bo.next('room', ({ phase }) => phase === 'lobby');
  for (const client of [bo, cy]) expect(client.digest()).toBe(client.all('end').at(-1).digest);
  expect(JSON.stringify(bo.messages)).not.toMatch(new RegExp(`seed|${ann.room.sessionId}`));

  for (const client of [bo, cy]) client.send('ready', true);
  expect(await cy.next('round')).toMatchObject({ number: 1, seat: 1 });
});

test.concurrent('one who drops is steered by a bot, and comes back to the same snake', async () => {
  const [ann, bo] = await startDuel(url);
  ann.circle();
  bo.send('turn', { seq: 1, tick: 1, direction: 'up' });
  await bo.next('step', ([, turns]) => turns.some(([seat]) => seat === 1));
  await bo.drop();
  await ann.next('room', ({ members }) => members[1].isAway);
  await ann.next('step', ([, turns]) => turns.some(([seat, , seq]) => seat === 1 && seq === 0));
  const back = await bo.reconnect();
  expect(await back.next('round')).toMatchObject({ number: 1, seat: 1, seq: 1 });
  await ann.next('room', ({ members }) => !members[1].isAway);
  ann.stopSteering();
  const { digest } = await back.next('end');
  expect(back.digest()).toBe(digest);
  await expect(bo.reconnect()).rejects.toThrow('noSuchRoom');
});

test.concurrent('one whose connection has gone silent takes its place', async () => {
  const ann = await create(url);
  await ann.heard();
  const back = await ann.reconnect();
  expect(await back.next('room')).toMatchObject({ you: 0, members: [{ isAway: false }] });
  await back.heard();
});

test.concurrent('a seat is held for a while, and for nobody else', async () => {
  const ann = await create(url);
  const bo = await join(url, ann.code);
  await bo.heard();
  await bo.drop();
  await ann.next('room', ({ members }) => members[1]?.isAway);
  const guess = JSON.stringify({ reconnectionToken: 'constructor' });
  expect((await post(url, `reconnect/${ann.code}`, guess)).error).toBe('noSuchRoom');
  for (const { sessionId } of [ann.room, bo.room]) {
    const thief = socketTo(url, { processId: 'p', roomId: ann.code, sessionId }, '&reconnectionToken=guess');
    expect(await new Promise((resolve) => thief.on('close', resolve))).toBe(4003);
  }
  await ann.next('room', ({ members }) => members.length === 1);
  await expect(bo.reconnect()).rejects.toThrow('noSuchRoom');
});

test.concurrent('a room closes when its last person has left, even in a match', async () => {
  const ann = await create(url);
  ann.send('bots', 3);
  ann.send('ready', true);
  await ann.next('step');
  await ann.room.leave();
  await expect(join(url, ann.code)).rejects.toThrow('noSuchRoom');
});

test.concurrent('a code is claimed once, however many draw it', async () => {
  const draws = ['BBBBB', 'BBBBB', 'CCCCC'];
  const draw = () => draws.shift();
  expect(await Promise.all([claimCode(draw), claimCode(draw)])).toEqual(['BBBBB', 'CCCCC']);
});

test('a crowd that asks for quick matches at once is seated, with bots where seats are empty', async () => {
  const crowd = await Promise.all(Array.from({ length: 42 }, () => quick(url)));
  for (const client of crowd) {
    const { seat, rules } = await client.next('round');
    const people = crowd.filter(({ code }) => code === client.code).length;
    expect(seat).not.toBe(null);
    expect(rules.starts).toHaveLength(Math.max(4, people));
  }
  const codes = new Set(crowd.map(({ code }) => code));
  expect(codes.size).toBeLessThan(12);
  expect(codes).not.toContain((await quick(url)).code);
  const watcher = await join(url, crowd[0].code, { watch: true });
  expect((await watcher.next('round')).seat).toBe(null);
});

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { ABILITIES, POLICY_VIOLATION_CODE } from '../../src/online/protocol.ts';
import { COMMAND } from '../e2e/support/server.ts';
import { create, join, quick } from './support/client.ts';
import { freePort, snake } from './support/processes.ts';
import { frameOf, joinRaw, OPTIONS, post, socketTo } from './support/raw.ts';

const healthOf = async (url: string, headers = {}) => (await fetch(`${url}health`, { headers })).json();

test('a wrong code, a full room, another version and a bad request each have their refusal', async () => {
  const { url } = await snake();
  const { code } = await create(url);
  for (const wrong of ['AAAAA', 'constructor', code.slice(1)])
    await expect(join(url, wrong)).rejects.toThrow('noSuchRoom');
  await expect(join(url, code, { protocol: 2, name: { given: 'Ann' } })).rejects.toThrow('otherProtocol');
  await expect(quick(url, { protocol: 0 })).rejects.toThrow('otherProtocol');
  await expect(join(url, code, { name: 'a'.repeat(401) })).rejects.toThrow('badRequest');
  for (const path of ['join/private', 'joinOrCreate/private', 'create/quick', 'query/private'])
    expect((await post(url, path)).error).toBe('badRequest');
  for (const body of ['', '{', 'null', OPTIONS + ' '.repeat(5000)])
    expect((await post(url, 'create/private', body)).error).toBe('badRequest');
  for (let seat = 1; seat < 8; seat++) await join(url, code);
  await expect(join(url, code)).rejects.toThrow('roomFull');
  expect(await (await join(url, code, { watch: true })).next('room')).toMatchObject({
    you: null,
    watchers: 1,
  });
});

test('a bad message closes the connection of its sender, and of nobody else', async () => {
  const server = await snake();
  const ann = await create(server.url);
  for (const [type, body] of [
    ['turn', { seq: 1, tick: 1, direction: 'up', seat: 0 }],
    ['turn', { seq: -1, tick: 1, direction: 'up' }],
    ['end', { winner: 1 }],
    ['constructor', true],
    ['ready', 'yes'],
    ['seen', -1],
    ['ping', new Date()],
  ]) {
    const rogue = await join(server.url, ann.code, { watch: true });
    rogue.send(type, body);
    expect(await rogue.closed).toBe(POLICY_VIOLATION_CODE);
  }
  const hugeArrays = frameOf('ping', Array(40).fill([0xdd, 1, 255, 255, 255]).flat());
  for (const [frames, code] of [
    [[Buffer.alloc(257)], 1009],
    [[hugeArrays], POLICY_VIOLATION_CODE],
    [Array(500).fill(frameOf('ping', [1])), POLICY_VIOLATION_CODE],
  ]) {
    const { socket, closed } = await joinRaw(server.url, `joinById/${ann.code}`);
    for (const frame of frames) socket.send(frame);
    expect(await closed).toBe(code);
  }
  await ann.heard();
  expect(server.complaints()).toBe('');
});

test('a range that runs backwards gets the whole file', async () => {
  const { url } = await snake();
  const response = await fetch(url, { headers: { Range: 'bytes=9-1' } });
  expect([response.status, await response.text()]).toEqual([200, expect.stringContaining('</html>')]);
});

test('--max-rooms, and a room that closes makes room', async () => {
  const { url } = await snake('--max-rooms 1');
  const ann = await create(url);
  await expect(create(url)).rejects.toThrow('serverFull');
  await expect(quick(url)).rejects.toThrow('serverFull');
  await ann.room.leave();
  await (await create(url)).heard();
});

test('--max-connections counts a seat from its reservation, and refuses a socket that has none', async () => {
  const { url } = await snake('--max-connections 2');
  const { code } = await create(url);
  const reserved = await post(url, `joinById/${code}`);
  await expect(join(url, code)).rejects.toThrow('serverFull');
  await once(socketTo(url, reserved), 'open');
  await expect(once(socketTo(url, reserved), 'open')).rejects.toThrow('503');
});

test('--max-per-address also bounds sockets that say nothing', async () => {
  const { url } = await snake('--max-per-address 1');
  await create(url);
  await expect(create(url)).rejects.toThrow('tooManyTries');
  const sockets = Array.from({ length: 8 }, () => connect(Number(new URL(url).port), '127.0.0.1'));
  const heard = await Promise.race(sockets.map((socket) => socket.toArray()));
  // One that had merely timed out would have been told so.
  expect(heard).toEqual([]);
  for (const socket of sockets) socket.destroy();
});

test('one whose dead connection is still counted can come back to a full server', async () => {
  const ann = await create((await snake('--max-connections 1')).url);
  await ann.heard();
  expect((await ann.reconnect()).room.sessionId).toBe(ann.room.sessionId);
});

test('--max-messages', async () => {
  const ann = await create((await snake('--max-messages 2')).url);
  for (let ping = 0; ping < 20; ping++) ann.send('ping', ping);
  expect(await ann.closed).toBe(POLICY_VIOLATION_CODE);
});

test.each([
  ['', 'tooManyTries'],
  ['--trust-proxy 127.0.0.1', 'noSuchRoom'],
])('--max-joins counts forwarded addresses only from a trusted proxy: %j', async (flags, forAnother) => {
  const { url } = await snake(`--max-joins 1 ${flags}`);
  const tryFrom = async (address: string) =>
    (await post(url, 'joinById/BBBBB', OPTIONS, { 'X-Forwarded-For': address })).error;
  expect(await tryFrom('192.0.2.1')).toBe('noSuchRoom');
  expect(await tryFrom('192.0.2.9, 192.0.2.1')).toBe('tooManyTries');
  expect(await tryFrom('192.0.2.2')).toBe(forAnother);
});

test.each([
  ['', [false, false]],
  ['--origin https://example.org', [true, false]],
  ['--origin null', [false, true]],
  ['--origin *', [true, true]],
])('with %j a page can read whether it is let in', async (flags, allowed) => {
  const { url } = await snake(flags);
  for (const [index, origin] of ['https://example.org', 'null', new URL(url).origin].entries()) {
    const isAllowed = allowed[index] ?? true;
    const { error, headers } = await post(url, 'create/private', OPTIONS, { origin });
    expect(error).toBe(isAllowed ? undefined : 'otherOrigin');
    expect(headers.get('access-control-allow-origin')).toBe(origin);
    expect(await healthOf(url, { origin })).toEqual({
      status: 'ok',
      protocol: 1,
      allowsOrigin: isAllowed,
      abilities: ABILITIES,
    });
  }
});

test('with --host, /health has the address for a phone', async () => {
  const { url } = await snake('--host 127.0.0.1');
  expect((await healthOf(url)).address).toBe(url);
  expect((await healthOf(url, { origin: 'https://example.org' })).address).toBeUndefined();
});

test('a Redis that cannot be reached gets one line, without its password', async () => {
  const host = `127.0.0.1:${await freePort()}`;
  const args = [COMMAND, '--port', '0', '--redis', `redis://:word@${host}`];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: `snake: Cannot use Redis at ${host}: ECONNREFUSED\n`,
  });
});

import { connect } from 'node:net';
import { Protocol } from '@colyseus/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/engine/direction.ts';
import { REQUESTS } from '../../src/online/protocol.ts';
import { REACTIONS } from '../../src/play/contestant.ts';
import { create, join, startDuel } from './support/client.ts';
import { snake } from './support/processes.ts';
import { frameOf, joinRaw, OPTIONS } from './support/raw.ts';

const oneOf = fc.constantFrom;
const trap = oneOf('__proto__', 'constructor', 'toString', '*', '');
const type = fc.oneof({ arbitrary: oneOf(...Object.keys(REQUESTS)), weight: 4 }, trap);
const number = fc.oneof(fc.nat(60), fc.nat(), fc.maxSafeNat(), fc.double());

const proper = fc.oneof(
  fc.tuple(oneOf('turn'), fc.record({ seq: fc.nat(99), tick: fc.nat(60), direction: oneOf(...DIRECTIONS) })),
  fc.tuple(oneOf('ready', 'ready', 'seated'), fc.boolean()),
  fc.tuple(oneOf('react'), oneOf(...REACTIONS)),
  fc.tuple(oneOf('bots', 'ping', 'seen'), fc.nat(9)),
);
const improper = fc.tuple(
  type,
  fc.oneof(
    fc.anything({ withDate: true, withMap: true, withTypedArray: true, withBigInt: false }),
    fc.record({ seq: number, tick: number, direction: fc.oneof(trap, oneOf(...DIRECTIONS)) }),
    number,
  ),
);
/** Pieces of MessagePack that get past the check of a frame's shape, in any order. */
const token = fc.oneof(
  fc.oneof(fc.nat(0x9f), oneOf(0x40, 0x81, 0x91, 0x93, 0xc3)).map((byte) => [byte]),
  fc.oneof(trap, oneOf('seq', 'tick', 'direction')).map((text) => [0xa0 + text.length, ...Buffer.from(text)]),
  oneOf([0xd4, 0x72, 0x40], [0xd4, 0x72, 0x41], [0xde, 255, 255]),
);
const frame = fc.oneof(
  fc.uint8Array({ maxLength: 400, size: 'max' }),
  fc.string(),
  fc
    .tuple(oneOf(...Object.values(Protocol)), fc.uint8Array())
    .map(([kind, rest]) => Buffer.of(kind, ...rest)),
  {
    arbitrary: fc.tuple(type, fc.array(token)).map(([name, tokens]) => frameOf(name, tokens.flat())),
    weight: 4,
  },
);

function requests(code: string) {
  const method = oneOf('create', 'joinById', 'joinOrCreate', 'reconnect', 'join', 'constructor');
  const target = fc.oneof(oneOf('private', 'quick', code, '%', '../..'), trap);
  const path = fc.oneof(
    { arbitrary: fc.tuple(method, target).map((parts) => `/matchmake/${parts.join('/')}`), weight: 4 },
    fc.tuple(target, trap).map(([room, id]) => `/p/${room}?sessionId=${id}&reconnectionToken=${id}`),
    oneOf('/', '/health', '//', '/%', '/%00', '/assets', '*', 'http://[', '/index.html'),
    fc.webPath(),
  );
  const header = oneOf(
    'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==',
    'Connection: Upgrade\r\nUpgrade: other',
    'Origin: \u00e9\t',
    'X-Forwarded-For: ::ffff:1.2.3.4, ::1.2.3.4, fe80::1%x',
    'X-Forwarded-For: 1:2:3:4:5:6:7::',
    'Range: bytes=9-1',
    'Range: bytes=-5',
    'Accept-Encoding: br, gzip',
    'Transfer-Encoding: chunked',
    'Expect: 100-continue',
  );
  const body = fc.oneof(
    fc.json(),
    fc.string(),
    oneOf(OPTIONS, '['.repeat(4000), 'x'.repeat(200_000)),
    fc
      .record(
        {
          protocol: oneOf(1),
          name: fc.string({ unit: 'binary' }),
          reconnectionToken: trap,
          key: fc.oneof(trap, oneOf('k'.repeat(32))),
          abilities: fc.oneof(trap, fc.array(trap)),
        },
        { requiredKeys: ['protocol', 'name', 'reconnectionToken'] },
      )
      .map((options) => JSON.stringify(options)),
  );
  return fc
    .tuple(
      oneOf('POST', 'POST', 'GET', 'HEAD', 'OPTIONS'),
      path,
      fc.array(header, { maxLength: 2 }),
      body,
      oneOf(0, 0, 0, 9),
    )
    .map(([verb, where, headers, text, missing]) => {
      const length = `Content-Length: ${Buffer.byteLength(text) + missing}`;
      return [`${verb} ${where} HTTP/1.1`, 'Host: localhost', length, ...headers, '', text].join('\r\n');
    });
}

function sendRaw(url: string, bytes: string | Uint8Array) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  return new Promise((resolve) => socket.on('error', resolve).on('close', resolve).resume().end(bytes));
}

test('nothing that is sent stops the server, or disturbs another room', async () => {
  const limits = ['rooms', 'connections', 'per-address', 'joins'].map((limit) => `--max-${limit} 99999`);
  const server = await snake(`${limits.join(' ')} --trust-proxy 127.0.0.1`);
  const { url } = server;
  const bystanders = await startDuel(url);
  for (const client of bystanders) client.circle();
  await bystanders[0].next('step');

  for (const [talk, last] of fc.sample(
    fc.tuple(fc.array(fc.tuple(fc.boolean(), proper), { size: 'medium' }), improper),
    150,
  )) {
    const host = await create(url);
    const other = await join(url, host.code);
    for (const [isHost, message] of talk.slice(0, 60)) (isHost ? host : other).send(...message);
    other.send(...last);
    await host.heard();
    for (const { room } of [host, other]) void room.leave();
  }
  for (const [frames, sendsJoin] of fc.sample(
    fc.tuple(fc.array(frame, { minLength: 1 }), oneOf(true, true, true, false)),
    600,
  )) {
    const { socket } = await joinRaw(url, 'create/private', sendsJoin);
    for (const one of frames) socket.send(one);
    socket.close();
  }
  const { code } = await create(url);
  for (const request of fc.sample(fc.oneof({ arbitrary: requests(code), weight: 9 }, fc.uint8Array()), 1500))
    await sendRaw(url, request);

  for (const client of bystanders) client.stopSteering();
  for (const client of bystanders) {
    await client.heard();
    const { digest } =
      client.all('end').length === client.all('round').length
        ? client.all('end').at(-1)
        : await client.next('end');
    expect(client.digest()).toBe(digest);
    const ticks = client.all('step').map(([tick]) => tick);
    expect(ticks.filter((tick, index) => tick !== 1 && tick !== ticks[index - 1] + 1)).toEqual([]);
    expect(client.all('room').filter(({ members }) => members.some(({ isAway }) => isAway))).toEqual([]);
  }
  expect([server.child.exitCode, server.complaints()]).toEqual([null, '']);
});

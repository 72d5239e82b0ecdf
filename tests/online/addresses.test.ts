import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import {
  codeIn,
  invitationIn,
  isBlocked,
  linkForOthers,
  linkIn,
  serverIn,
  usualServer,
} from '../../src/online/addresses';
import { readReconnectToken } from '../../src/online/reconnect-token';

const PAGE = 'https://example.org/games/snake/index.html?mode=online#x';
const OWN = 'https://example.org/games/snake/';
const LOCAL = 'http://127.0.0.1:4173/';
const ROOMS = 'https://rooms.example.net/a/';

test.each([
  ['rooms.example.net/a', LOCAL, ROOMS],
  [' WSS://Rooms.example.net/a/?room=BCDFG ', LOCAL, ROOMS],
  ['https://rooms.example.net/a/index.html', PAGE, ROOMS],
  ['１９２.168.1.5：8080', LOCAL, 'http://192.168.1.5:8080/'],
  ['den.local', LOCAL, 'http://den.local/'],
  ['example.net:8443', PAGE, 'https://example.net:8443/'],
  ['ws://[::1]:80', PAGE, 'http://[::1]/'],
  ...[
    'two words',
    'javascript:alert(1)',
    'ftp://example.net',
    'https://a:b@example.net',
    'x'.repeat(301),
    '',
  ].map((text) => [text, PAGE, undefined]),
])('the server %j, typed on %s, is %s', (typed, page, server) => {
  expect(serverIn(typed, page)).toBe(server);
});

test("the usual server is the build's, then the page's own, and a file has none", () => {
  expect(usualServer(PAGE, 'wss://rooms.example.net/a')).toBe(ROOMS);
  expect(usualServer(PAGE, '')).toBe(OWN);
  expect(usualServer(`${LOCAL}?server=a/b`, undefined)).toBe(LOCAL);
  expect(usualServer('file:///games/snake.html', undefined)).toBeUndefined();
});

test('a secure page needs a secure server', () => {
  expect([isBlocked(LOCAL, PAGE), isBlocked(ROOMS, PAGE), isBlocked(LOCAL, LOCAL)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a code may be typed in any case or width, with spaces or dashes', () => {
  for (const typed of ['bcdfg', ' BC DFG\n', 'ＢＣ\u3000ｄｆｇ', 'b-c-d-f-g'])
    expect(codeIn(typed)).toBe('BCDFG');
  for (const typed of ['', 'BCDF', 'BCDFGH', 'HELLO', 'BCDF1']) expect(codeIn(typed)).toBeUndefined();
});

test.each([
  [PAGE, OWN, undefined, `${OWN}index.html?room=BCDFG`],
  [OWN, ROOMS, undefined, `${OWN}?room=BCDFG&server=${encodeURIComponent(ROOMS)}`],
  [LOCAL, LOCAL, 'http://192.168.1.5:4173/', 'http://192.168.1.5:4173/?room=BCDFG'],
  ['file:///games/snake.html', ROOMS, undefined, `${ROOMS}?room=BCDFG`],
  [LOCAL, LOCAL, undefined, undefined],
  [LOCAL, LOCAL, 'javascript:alert(1)', undefined],
])('on %s with the server %s (on the network %s) the invite link is %s', (page, server, onNetwork, link) => {
  expect(linkForOthers({ code: 'BCDFG', server }, page, onNetwork)).toBe(link);
});

test.each([
  [`Play with me: ${OWN}?room=bcdfg.`, ROOMS],
  [`来玩${LOCAL}?room=BCDFG。`, LOCAL],
  [`${OWN}?room=BCDFG&server=${encodeURIComponent(LOCAL)}`, LOCAL],
  [`${OWN}?room=BCDFG&server=ftp://example.net`, undefined],
  [`${OWN}?room=BCD`, undefined],
])('%s invites to the server %s', (text, server) => {
  expect(invitationIn(linkIn(text), PAGE, ROOMS)).toEqual(server && { code: 'BCDFG', server });
});

test('a reconnect token of version 1 is read, and a damaged one is ignored', () => {
  const stored = readFileSync('tests/fixtures/room-ticket-v1.json', 'utf8');
  const read = (text) => {
    vi.stubGlobal('sessionStorage', { getItem: () => text });
    return readReconnectToken();
  };
  expect(read(stored)).toEqual(JSON.parse(stored));
  for (const text of [null, '{', stored.replace('1', '2')]) expect(read(text)).toBeUndefined();
});

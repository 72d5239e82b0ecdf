import { expect, test } from 'vitest';
import { parseOptions } from '../../src/server/options';

const parse = (line: string) => parseOptions(line.split(' ').filter(Boolean));

test.each([
  ['', { port: 4173, host: '127.0.0.1', shares: false, help: false }],
  ['--port 80', { port: 80 }],
  ['--port=0', { port: 0 }],
  ['--host --port 1', { host: '0.0.0.0', shares: true, port: 1 }],
  ['--host 127.0.0.2', { host: '127.0.0.2', shares: true }],
  ['--host=::1', { host: '::1', shares: true }],
  ['--origin https://Example.org/snake/ --origin null', { origins: ['https://example.org', 'null'] }],
  ['--trust-proxy ::1 --trust-proxy 10.0.0.0/8', { proxies: ['::1', '10.0.0.0/8'] }],
  ['--redis rediss://:word@localhost:7/2', { redis: 'rediss://:word@localhost:7/2' }],
  ['--public-address https://example.org/a/', { publicAddress: 'example.org/a' }],
  ['--max-rooms 3 --max-joins=4', { limits: { rooms: 3, joinsPerMinute: 4, connections: 1000 } }],
  ['-h', { help: true }],
])('snake %s', (line, options) => {
  expect(parse(line)).toMatchObject(options);
});

test.each([
  ['--port', '--port needs a number from 0 to 65535.'],
  ['--port 65536', '--port needs a number from 0 to 65535, not "65536".'],
  ['--port --host', '--port needs a number from 0 to 65535, not "--host".'],
  ['--prot 80', 'Unknown flag --prot. Try snake --help.'],
  ['--max-rooms 0', '--max-rooms needs a number from 1 to 9999999, not "0".'],
  ['--origin example.org', '--origin needs an origin such as https://example.org'],
  ['--trust-proxy 10.0.0.0/33', '--trust-proxy needs an address'],
  ['--public-address', '--public-address needs an address'],
  ['--redis http://:word@localhost', '--redis needs a URL such as redis://127.0.0.1:6379.'],
  ['8080', 'Unexpected argument "8080". Try snake --help.'],
])('snake %s is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

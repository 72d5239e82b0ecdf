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
  ['-h', { help: true }],
])('snake %s', (line, options) => {
  expect(parse(line)).toMatchObject(options);
});

test.each([
  ['--port', '--port needs a number from 0 to 65535.'],
  ['--port 65536', '--port needs a number from 0 to 65535, not "65536".'],
  ['--port --host', '--port needs a number from 0 to 65535, not "--host".'],
  ['--prot 80', 'Unknown flag --prot. Try snake --help.'],
  ['8080', 'Unexpected argument "8080". Try snake --help.'],
])('snake %s is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

import { expect, test } from 'vitest';
import { publicAddress } from '../../src/platform/share';

test('a public copy shares its own address', () => {
  expect(publicAddress('https://example.org/games/snake/?mode=rush#x', 'https://other.example/')).toBe(
    'https://example.org/games/snake/',
  );
});

test.each([
  'http://127.0.0.1:4173/',
  'http://localhost/',
  'http://[::1]/',
  'http://192.168.1.7:4173/',
  'http://desk.local/',
  'file:///snake.html',
])('%s shares the address set at build time, or none', (here) => {
  expect(publicAddress(here, 'https://example.org/snake/')).toBe('https://example.org/snake/');
  expect([publicAddress(here, undefined), publicAddress(here, '')]).toEqual([undefined, undefined]);
});

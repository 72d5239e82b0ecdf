import { expect, test } from 'vitest';
import { Callers } from '../../src/server/http/client-address';
import { Quotas } from '../../src/server/limits/connection-limits';
import { DEFAULT_LIMITS } from '../../src/server/options';

test.each([
  ['192.0.2.1', '198.51.100.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
  ['::ffff:10.0.0.1', '198.51.100.1', '198.51.100.1'],
  ['10.0.0.1', '203.0.113.9, 198.51.100.1, 10.0.0.2', '198.51.100.1'],
  ['10.0.0.1', 'nonsense', '10.0.0.1'],
  ['2001:db8::1', undefined, '2001:db8:0:0'],
  ['10.0.0.1', '2001:0DB8:0:7:1:2:3:4', '2001:db8:0:7'],
])('a request from %s, forwarded for %s, counts against %s', (remoteAddress, forwarded, address) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(new Callers([], ['10.0.0.0/8']).addressOf(request)).toBe(address);
});

test('tries come back with time, for each address by itself', () => {
  const quotas = new Quotas({ ...DEFAULT_LIMITS, joinsPerMinute: 2 });
  expect([0, 0, 0, 29_000, 31_000, 31_000].map((now) => quotas.mayTry('a', now))).toEqual([
    true,
    true,
    false,
    false,
    true,
    false,
  ]);
  expect(quotas.mayTry('b', 31_000)).toBe(true);
});

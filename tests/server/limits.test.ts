import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { clientAddress, trustProxies } from '../../src/server/limits/client-address';
import { ConnectionLimiter } from '../../src/server/limits/connection-limits';
import { joinRateLimit, messageRateLimit } from '../../src/server/limits/rate-limits';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

async function triesAt(mayJoin, times: number[]) {
  const allowed = [];
  for (const time of times) {
    vi.advanceTimersByTime(time - Date.now());
    allowed.push(await mayJoin('a'));
  }
  return allowed;
}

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
  expect(clientAddress(request, trustProxies(['10.0.0.0/8']))).toBe(address);
});

test.each([
  ['0.0.0.0/0', '192.0.2.1', true],
  ['0.0.0.0/0', '2001:db8::1', false],
  ['::/0', '2001:db8::1', true],
  ['::/0', '::ffff:10.0.0.1', true],
  ['::ffff:10.0.0.1', '10.0.0.1', true],
  ['::1', '', false],
])('--trust-proxy %s trusts %j: %s', (subnet, address, isTrusted) => {
  expect(trustProxies([subnet])(address)).toBe(isTrusted);
});

test('tries come back with time, for each address by itself', async () => {
  const mayJoin = joinRateLimit(2);
  const allowed = await triesAt(mayJoin, [0, 0, 0, 29_000, 31_000, 31_000]);
  expect(allowed).toEqual([true, true, false, false, true, false]);
  expect(await mayJoin('b')).toBe(true);
});

test('an address that never stops trying gets its limit at once, and then its limit a minute', async () => {
  const tenMinutes = Array.from({ length: 6000 }, (_, index) => index * 100);
  const allowed = (await triesAt(joinRateLimit(120), tenMinutes)).filter(Boolean).length;
  expect(allowed).toBeGreaterThanOrEqual(1200);
  expect(allowed).toBeLessThanOrEqual(1320);
});

test("a connection may send three seconds' messages at once", async () => {
  const countMessage = messageRateLimit(30);
  const burst = await Promise.allSettled(Array.from({ length: 91 }, countMessage));
  expect(burst.findIndex(({ status }) => status === 'rejected')).toBe(90);
  vi.advanceTimersByTime(3000);
  await expect(countMessage()).resolves.toBeDefined();
});

test('each pass has its own time, and counts until it is used or that is up', async () => {
  const limiter = new ConnectionLimiter({ connections: 9, connectionsPerAddress: 1 });
  const issue = () => limiter.withPass('a', Promise.resolve({ sessionId: 'ann' }));
  await issue();
  expect(limiter.takePass('ann')).toBe(true);
  vi.advanceTimersByTime(9000);
  await issue();
  vi.advanceTimersByTime(9000);
  expect([limiter.refusalFor('a'), limiter.takePass('ann'), limiter.takePass('ann')]).toEqual([
    'addressFull',
    true,
    false,
  ]);
  await issue();
  vi.advanceTimersByTime(10_000);
  await expect(limiter.withPass('a', Promise.reject(new Error('roomFull')))).rejects.toThrow('roomFull');
  expect([limiter.total, limiter.takePass('ann')]).toEqual([0, false]);
});

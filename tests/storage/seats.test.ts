import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { forgetSeatIn, recentSeat, seatKeyFor } from '../../src/storage/seats';

const TEXT = readFileSync('tests/fixtures/seat-v1.json', 'utf8');
const SEAT = JSON.parse(TEXT);
const NAME = `snake:seat:${SEAT.server}`;

beforeEach(() => {
  vi.useFakeTimers({ now: SEAT.usedAt });
  const methods = {
    setItem: (name, text) => Reflect.set(localStorage, name, text),
    removeItem: (name) => Reflect.deleteProperty(localStorage, name),
  };
  vi.stubGlobal('localStorage', Object.assign(Object.create(methods), { [NAME]: TEXT }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a stored seat of version 1 is read, and its key is for its server alone', () => {
  expect([recentSeat(), seatKeyFor(SEAT.server)]).toEqual([SEAT, SEAT.key]);
  const other = seatKeyFor('https://example.com/');
  expect([other === SEAT.key, seatKeyFor('https://example.com/')]).toEqual([false, other]);
});

test('the room is forgotten after three minutes, and the key after ten', () => {
  vi.advanceTimersByTime(181_000);
  expect([recentSeat(), seatKeyFor(SEAT.server)]).toEqual([undefined, SEAT.key]);
  vi.advanceTimersByTime(420_000);
  expect([recentSeat(), Object.keys(localStorage)]).toEqual([undefined, []]);
});

test('leaving a room forgets that room alone', () => {
  forgetSeatIn(SEAT.server, 'ZZZZZ');
  expect(recentSeat()).toEqual(SEAT);
  forgetSeatIn(SEAT.server, SEAT.room.code);
  expect([recentSeat(), seatKeyFor(SEAT.server)]).toEqual([undefined, SEAT.key]);
});

test.each(['{', 'null', TEXT.replace('"version": 1', '"version": 2')])('%j is no seat', (text) => {
  localStorage[NAME] = text;
  expect([recentSeat(), seatKeyFor(SEAT.server)]).toEqual([undefined, expect.not.stringMatching(SEAT.key)]);
});

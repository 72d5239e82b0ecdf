import * as v from 'valibot';
import { localNames, writeLocal } from './local-copy';

const PREFIX = 'seat:';
/** A key that has not been used for this long is deleted, so that a server cannot know a player from day to day. */
const KEY_KEPT_MS = 600_000;
/** The longest that a server holds a seat. */
const ROOM_KEPT_MS = 180_000;

const STORED_SEAT = v.object({
  version: v.literal(1),
  server: v.pipe(v.string(), v.regex(/^https?:\/\//), v.url()),
  key: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  usedAt: v.number(),
  room: v.optional(v.object({ code: v.string(), watch: v.boolean() })),
});

/** What all tabs know of the player on one room server: their secret key, and the room that they are in. */
export type StoredSeat = v.InferOutput<typeof STORED_SEAT>;

function readSeat(server: string): StoredSeat | undefined {
  try {
    return v.parse(STORED_SEAT, JSON.parse(localStorage[`snake:${PREFIX}${server}`]));
  } catch {
    return undefined;
  }
}

/** The most recent first. Deletes those that have expired. */
function storedSeats(): StoredSeat[] {
  const seats = localNames(PREFIX).flatMap((server) => readSeat(server) ?? []);
  const expired = seats.filter(({ usedAt }) => Date.now() - usedAt > KEY_KEPT_MS);
  for (const { server } of expired) writeLocal(PREFIX + server);
  return seats.filter((seat) => !expired.includes(seat)).sort((a, b) => b.usedAt - a.usedAt);
}

export function storeSeat(seat: Omit<StoredSeat, 'version' | 'usedAt'>): void {
  writeLocal(PREFIX + seat.server, { version: 1, ...seat, usedAt: Date.now() });
}

/** Each server has a key of its own, so that none learns one that takes a seat on another. */
export function seatKeyFor(server: string): string {
  const stored = storedSeats().find((seat) => seat.server === server);
  if (stored) return stored.key;
  const words = crypto.getRandomValues(new Uint32Array(4));
  const key = Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
  storeSeat({ server, key });
  return key;
}

/** A room that the player did not leave, and in which their seat may still be held. */
export function recentSeat(): StoredSeat | undefined {
  return storedSeats().find(({ room, usedAt }) => room && Date.now() - usedAt <= ROOM_KEPT_MS);
}

export function forgetSeatIn(server: string, code: string): void {
  const stored = readSeat(server);
  if (stored?.room?.code === code) storeSeat({ server, key: stored.key });
}

import { Protocol } from '@colyseus/core';

export const MAX_FRAME_BYTES = 256;

const FIXED_STRING = 0xa0;
/** Followed by its length in one byte. */
const SHORT_STRING = 0xd9;
/** How many bytes follow each MessagePack tag that the requests need, beyond those that stand alone. */
const BYTES_AFTER: Readonly<Record<number, number>> = {
  194: 0, // false
  195: 0, // true
  202: 4, // floats
  203: 8,
  204: 1, // unsigned integers
  205: 2,
  206: 4,
  208: 1, // signed integers
  209: 2,
  210: 4,
  222: 2, // a map
};
/** msgpackr's mark for an object, followed by one byte that numbers it. */
const RECORD = [0xd4, 0x72];

/**
 * Only numbers, booleans, short strings and small collections. A decoder believes the length that a long array
 * claims, and has extensions that build any kind of object, so anything else is refused before it is decoded.
 */
function isPlainData(bytes: Uint8Array): boolean {
  let at = 0;
  while (at < bytes.length) {
    const tag = bytes[at++] as number;
    if (tag < FIXED_STRING || tag >= 0xe0) continue;
    if (tag < 0xc0) at += tag - FIXED_STRING;
    else if (tag === SHORT_STRING) at += 1 + (bytes[at] ?? 0);
    else if (tag === RECORD[0] && bytes[at] === RECORD[1]) at += 2;
    else at += BYTES_AFTER[tag] ?? Infinity;
  }
  return at === bytes.length;
}

/** Whether a frame is of a kind that a client of this protocol sends once it has joined. */
export function isValidFrame(frame: Uint8Array): boolean {
  const [kind, typeTag = 0] = frame;
  if (kind === Protocol.LEAVE_ROOM || kind === Protocol.PING) return frame.length === 1;
  const hasName = typeTag > FIXED_STRING && typeTag < 0xc0;
  return kind === Protocol.ROOM_DATA && hasName && isPlainData(frame.subarray(1));
}

import { randomUUID } from 'node:crypto';
import { ABILITIES } from '../../../src/online/protocol.ts';
import { type Entry, enterRoom } from '../../../src/online/room.ts';
import { openSocket } from '../../../src/online/room-sdk.ts';

/** Enters a room with the game's own client, and no browser. `ends` gets the problem that ends the visit. */
export function enterAsGame(server: string, entry: Entry, key: string = randomUUID()) {
  const ends = [];
  return new Promise((resolve, reject) => {
    enterRoom({
      openSocket,
      server,
      entry,
      abilities: ABILITIES,
      shareSeat: () => ({ key, keep() {}, close() {} }),
      name: () => '',
      tag: () => '',
      onSession: (room) => resolve({ room, ends }),
      onEnd(problem) {
        ends.push(problem);
        reject(new Error(problem));
      },
      onMatch() {},
      onMismatch: () => ends.push('mismatch'),
    });
  });
}

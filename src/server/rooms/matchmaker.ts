import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocket } from 'ws';
import { ROOM_NAMES } from '../../online/protocol';
import type { RedisBackend } from './redis';
import { type RoomRegistry, SnakeRoom } from './snake-room';

const ignore = (): void => {};

/** Starts Colyseus's matchmaker, of which a process has one. */
export async function startMatchmaker(
  registry: RoomRegistry,
  redis?: RedisBackend,
  publicAddress?: string,
): Promise<void> {
  // Colyseus needs this global for a reconnection, and Node has it only from version 22.
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  // Otherwise any client could fill the log with a stack for each bad frame. DEBUG=colyseus:errors shows them.
  setLogger({ debug: ignore, error: ignore, info: ignore, trace: ignore, warn: ignore });
  await matchMaker.setup(
    redis?.presence ?? new LocalPresence(),
    redis?.driver ?? new LocalDriver(),
    publicAddress,
    // A room opens where it was asked for: that process is alive, and its limits are the ones that were checked.
    async () => matchMaker.processId,
  );
  for (const name of Object.values(ROOM_NAMES)) matchMaker.defineRoomType(name, SnakeRoom, { registry });
  await matchMaker.accept();
}

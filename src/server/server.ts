import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { handleRequests } from './http/api';
import { acceptWebSockets } from './http/websocket';
import { trustProxies } from './limits/client-address';
import { ConnectionLimiter, limitTcpSockets } from './limits/connection-limits';
import { TIMINGS } from './lobby/lobby';
import { logError } from './log';
import { type Options, UsageError } from './options';
import { startMatchmaker } from './rooms/matchmaker';
import { connectToRedis } from './rooms/redis';
import type { RoomRegistry } from './rooms/snake-room';
import { localUrl, urlsForPhones } from './urls';

const REQUEST_TIMEOUT_MS = 10_000;
/** How long a shutdown waits for the last messages to go out and for Redis to be cleaned up. */
const SHUTDOWN_TIMEOUT_MS = 1000;

export interface RunningServer {
  port: number;
  runningRounds(): number;
  /** Refuses new players, and resolves when the running rounds have ended and their rooms have closed. */
  drain(): Promise<void>;
  /** Ends the rounds that `drain` waits for. */
  closeRooms(): void;
}

function listenErrorMessage({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `${JSON.stringify(host)} is not an address of this computer.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

/** Serves `files` and rooms on one port. Call it once in a process: Colyseus's matchmaker is global. */
export async function startServer(
  options: Options,
  files: RequestListener,
  timings = TIMINGS,
): Promise<RunningServer> {
  const { limits } = options;
  const redis = options.redis ? await connectToRedis(options.redis) : undefined;
  const registry: RoomRegistry = { rooms: new Set(), maxRooms: limits.rooms, timings };
  const isProxy = trustProxies(options.proxies);
  const connections = new ConnectionLimiter(limits);
  let isOpen = false;
  let port = 0;

  // Behind a proxy this computer's own address is useless to a phone, and should stay private.
  const isDirect = options.proxies.length === 0 && !options.publicAddress;
  const addressForPhones = (): string | undefined => (isDirect ? urlsForPhones(options, port)[0] : undefined);
  const server = createServer(
    {
      headersTimeout: REQUEST_TIMEOUT_MS,
      requestTimeout: REQUEST_TIMEOUT_MS,
      connectionsCheckingInterval: REQUEST_TIMEOUT_MS / 2,
    },
    handleRequests({ options, isProxy, connections, isOpen: () => isOpen, addressForPhones }, files),
  );
  limitTcpSockets(server, isProxy, limits);
  await once(server.listen(options.port, options.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(listenErrorMessage(error, options));
  });
  port = (server.address() as AddressInfo).port;

  const ownAddress = redis && new URL(urlsForPhones(options, port)[0] ?? localUrl(options, port)).host;
  await startMatchmaker(registry, redis, options.publicAddress ?? ownAddress);
  acceptWebSockets(server, isProxy, connections, limits.messagesPerSecond);
  isOpen = true;

  const runningRounds = (): number => [...registry.rooms].filter((room) => room.isMidRound()).length;
  return {
    port,
    runningRounds,
    async drain() {
      isOpen = false;
      for (const room of registry.rooms) room.closeAfterRound();
      const shutdown = matchMaker.gracefullyShutdown().catch(logError);
      while (runningRounds() > 0) await delay(20);
      const deadline = performance.now() + SHUTDOWN_TIMEOUT_MS;
      await Promise.race([shutdown, delay(SHUTDOWN_TIMEOUT_MS, undefined, { ref: false })]);
      while (connections.total > 0 && performance.now() < deadline) await delay(10);
      server.close();
    },
    closeRooms() {
      for (const room of registry.rooms) room.close();
    },
  };
}

import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { answerRequests } from './http/api';
import { Callers, householdOf } from './http/client-address';
import { acceptSockets } from './http/websocket';
import { Headcount, Quotas } from './limits/connection-limits';
import { TIMINGS } from './lobby/lobby';
import { logError } from './log';
import { type Limits, type Options, UsageError } from './options';
import { startMatchmaker } from './rooms/matchmaker';
import { connectToRedis } from './rooms/redis';
import type { RoomRegistry } from './rooms/snake-room';
import { localUrl, urlsForPhones } from './urls';

const REQUEST_TIMEOUT_MS = 10_000;
/** A browser fetches a page over several sockets, besides the one for its room. */
const SOCKETS_PER_CONNECTION = 8;
/** For the farewells to go out and Redis to be tidied, neither of which is worth hanging for. */
const SHUTDOWN_TIMEOUT_MS = 1000;

export interface RunningServer {
  port: number;
  runningRounds(): number;
  /** Lets nobody else in, and resolves when the running rounds have ended and everybody has been told. */
  drain(): Promise<void>;
  /** Ends the rounds that `drain` waits for. */
  closeRooms(): void;
}

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `${JSON.stringify(host)} is not an address of this computer.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

/** Sockets that never ask for anything must not use up the process's either. */
function limitSockets(server: Server, callers: Callers, limits: Limits): void {
  const sockets = new Headcount();
  server.maxConnections = limits.connections * SOCKETS_PER_CONNECTION;
  server.on('connection', (socket) => {
    const peer = socket.remoteAddress ?? '';
    if (callers.isProxy(peer)) return;
    const address = householdOf(peer);
    if (sockets.from(address) >= limits.connectionsPerAddress * SOCKETS_PER_CONNECTION) socket.destroy();
    else sockets.add(address, socket);
  });
}

/** Serves `files` and rooms on one port. A process can do so once. */
export async function startServer(
  options: Options,
  files: RequestListener,
  timings = TIMINGS,
): Promise<RunningServer> {
  const { limits } = options;
  const redis = options.redis ? await connectToRedis(options.redis) : undefined;
  const registry: RoomRegistry = { rooms: new Set(), maxRooms: limits.rooms, timings };
  const callers = new Callers(options.origins, options.proxies);
  const quotas = new Quotas(limits);
  let isOpen = false;
  let port = 0;

  // Behind a proxy this computer's own address is of no use to a phone, and none of its business.
  const isDirect = options.proxies.length === 0 && !options.publicAddress;
  const addressForPhones = (): string | undefined => (isDirect ? urlsForPhones(options, port)[0] : undefined);
  const server = createServer(
    {
      headersTimeout: REQUEST_TIMEOUT_MS,
      requestTimeout: REQUEST_TIMEOUT_MS,
      connectionsCheckingInterval: REQUEST_TIMEOUT_MS / 2,
    },
    answerRequests({ callers, quotas, isOpen: () => isOpen, addressForPhones }, files),
  );
  limitSockets(server, callers, limits);
  await once(server.listen(options.port, options.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(whyNotListening(error, options));
  });
  port = (server.address() as AddressInfo).port;

  const ownAddress = redis && new URL(urlsForPhones(options, port)[0] ?? localUrl(options, port)).host;
  await startMatchmaker(registry, redis, options.publicAddress ?? ownAddress);
  acceptSockets(server, callers, quotas, limits.messagesPerSecond);
  isOpen = true;

  const runningRounds = (): number => [...registry.rooms].filter((room) => room.isMidRound()).length;
  return {
    port,
    runningRounds,
    async drain() {
      isOpen = false;
      for (const room of registry.rooms) room.closeAfterRound();
      let isTidy = false;
      matchMaker.gracefullyShutdown().then(() => {
        isTidy = true;
      }, logError);
      while (runningRounds() > 0) await delay(20);
      const deadline = performance.now() + SHUTDOWN_TIMEOUT_MS;
      while ((!isTidy || quotas.connections.total > 0) && performance.now() < deadline) await delay(10);
      server.close();
    },
    closeRooms() {
      for (const room of registry.rooms) room.close();
    },
  };
}

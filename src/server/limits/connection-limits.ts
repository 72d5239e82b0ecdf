import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Refusal } from '../../online/protocol';
import type { Limits } from '../options';
import { addressKey, type TrustProxy } from './client-address';

/** A browser fetches a page over several sockets, besides the one for its room. */
const SOCKETS_PER_CONNECTION = 8;
const EXEMPTION_MS = 10_000;

/** Counts open connections, in total and for each address. */
export class ConnectionLimiter {
  total = 0;
  readonly #byAddress = new Map<string, number>();
  readonly #exemptSessions = new Set<string>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  add(address: string, socket: Duplex): void {
    this.#count(address, 1);
    socket.once('close', () => this.#count(address, -1));
  }

  countFrom(address: string): number {
    return this.#byAddress.get(address) ?? 0;
  }

  /** Lets a reconnecting player connect once whatever the limits, as their dead connection may still count. */
  exempt(sessionId: string): void {
    this.#exemptSessions.add(sessionId);
    setTimeout(() => this.#exemptSessions.delete(sessionId), EXEMPTION_MS).unref();
  }

  refusalFor(address: string, sessionId = ''): Refusal | undefined {
    if (this.#exemptSessions.delete(sessionId)) return undefined;
    if (this.total >= this.#limits.connections) return 'serverFull';
    return this.countFrom(address) >= this.#limits.connectionsPerAddress ? 'tooManyTries' : undefined;
  }

  #count(address: string, change: number): void {
    this.total += change;
    this.#byAddress.set(address, this.countFrom(address) + change);
    if (this.countFrom(address) === 0) this.#byAddress.delete(address);
  }
}

/** TCP sockets that never send a request would otherwise use up the process's file descriptors. */
export function limitTcpSockets(server: Server, isProxy: TrustProxy, limits: Limits): void {
  const sockets = new ConnectionLimiter(limits);
  server.maxConnections = limits.connections * SOCKETS_PER_CONNECTION;
  server.on('connection', (socket) => {
    const peer = socket.remoteAddress ?? '';
    if (isProxy(peer)) return;
    const address = addressKey(peer);
    if (sockets.countFrom(address) >= limits.connectionsPerAddress * SOCKETS_PER_CONNECTION) socket.destroy();
    else sockets.add(address, socket);
  });
}

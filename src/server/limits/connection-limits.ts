import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Refusal } from '../../online/protocol';
import type { Limits } from '../options';
import { addressKey, type TrustProxy } from './client-address';

/** A browser fetches a page over several sockets, besides the one for its room. */
const SOCKETS_PER_CONNECTION = 8;
const PASS_MS = 10_000;

/** Counts connections that are open or have a pass, in total and for each address. */
export class ConnectionLimiter {
  total = 0;
  readonly #byAddress = new Map<string, number>();
  readonly #passes = new Map<string, { address: string; timer: NodeJS.Timeout }>();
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

  /**
   * Counts a connection from the moment of its request, because only a request can be refused with a reason. The
   * session that is reserved may then connect once, whatever the limits.
   */
  async withPass<Reservation extends { sessionId: string }>(
    address: string,
    reserving: Promise<Reservation>,
  ): Promise<Reservation> {
    this.#count(address, 1);
    const reservation = await reserving.catch((error: unknown) => {
      this.#count(address, -1);
      throw error;
    });
    const { sessionId } = reservation;
    this.takePass(sessionId);
    const timer = setTimeout(() => this.takePass(sessionId), PASS_MS).unref();
    this.#passes.set(sessionId, { address, timer });
    return reservation;
  }

  /** Ends the session's pass, and says whether it had one. */
  takePass(sessionId: string): boolean {
    const pass = this.#passes.get(sessionId);
    if (!pass) return false;
    this.#passes.delete(sessionId);
    clearTimeout(pass.timer);
    this.#count(pass.address, -1);
    return true;
  }

  refusalFor(address: string): Refusal | undefined {
    if (this.total >= this.#limits.connections) return 'serverFull';
    return this.countFrom(address) >= this.#limits.connectionsPerAddress ? 'addressFull' : undefined;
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

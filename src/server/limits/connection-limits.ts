import type { Duplex } from 'node:stream';
import type { Refusal } from '../../online/protocol';
import type { Limits } from '../options';
import { Allowance } from './rate-limits';

const MINUTE_MS = 60_000;
const PASS_MS = 10_000;

/** How many sockets are open, in all and from each address. */
export class Headcount {
  total = 0;
  readonly #byAddress = new Map<string, number>();

  from(address: string): number {
    return this.#byAddress.get(address) ?? 0;
  }

  add(address: string, socket: Duplex): void {
    this.#count(address, 1);
    socket.once('close', () => this.#count(address, -1));
  }

  #count(address: string, change: number): void {
    this.total += change;
    this.#byAddress.set(address, this.from(address) + change);
    if (this.from(address) === 0) this.#byAddress.delete(address);
  }
}

/** The limits on who may come in. */
export class Quotas {
  readonly connections = new Headcount();
  readonly #limits: Limits;
  /** The address that has been quiet for longest comes first. */
  readonly #tries = new Map<string, Allowance>();

  readonly #passes = new Set<string>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  mayTry(address: string, now: number): boolean {
    for (const [other, allowance] of this.#tries) {
      if (!allowance.isRested(now)) break;
      this.#tries.delete(other);
    }
    const allowance = this.#tries.get(address) ?? new Allowance(this.#limits.joinsPerMinute, MINUTE_MS);
    this.#tries.delete(address);
    this.#tries.set(address, allowance);
    return allowance.take(now);
  }

  /** Lets the session of one who comes back to a seat connect once, whatever the limits. */
  givePass(sessionId: string): void {
    this.#passes.add(sessionId);
    setTimeout(() => this.#passes.delete(sessionId), PASS_MS).unref();
  }

  whyNotConnect(address: string, sessionId = ''): Refusal | undefined {
    if (this.#passes.delete(sessionId)) return undefined;
    if (this.connections.total >= this.#limits.connections) return 'serverFull';
    return this.connections.from(address) >= this.#limits.connectionsPerAddress ? 'tooManyTries' : undefined;
  }
}

import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** One household has a whole /64 of IPv6, so that counts as one address. */
export function householdOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=.*\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** Tells who is calling, and from which page. */
export class Callers {
  readonly #proxies = new BlockList();
  readonly #origins: readonly string[];

  constructor(origins: readonly string[], proxies: readonly string[]) {
    this.#origins = origins;
    for (const proxy of proxies) {
      const [address = '', bits] = proxy.split('/');
      if (bits) this.#proxies.addSubnet(address, Number(bits), familyOf(address));
      else this.#proxies.addAddress(address, familyOf(address));
    }
  }

  isProxy(address: string): boolean {
    return isIP(address) !== 0 && this.#proxies.check(address, familyOf(address));
  }

  /** Each proxy appends its caller, so whatever stands before the last stranger is that stranger's invention. */
  addressOf({ socket, headers }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    let address = socket.remoteAddress ?? '';
    while (this.isProxy(address)) {
      const before = forwarded.pop()?.trim() ?? '';
      if (!isIP(before)) break;
      address = before;
    }
    return householdOf(address);
  }

  /** The server's own pages, those that the operator has named, and programs, which send no origin. */
  isFromAllowedPage({ headers }: IncomingMessage): boolean {
    const { origin, host } = headers;
    if (origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
    return [`http://${host}`, `https://${host}`, ...this.#origins].some(
      (one) => one === origin || one === '*',
    );
  }
}

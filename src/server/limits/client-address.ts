import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';
import proxyAddr from 'proxy-addr';

export type TrustProxy = (address: string) => boolean;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Not `proxyAddr.compile`, which refuses some subnets that `--trust-proxy` takes, such as 0.0.0.0/0. */
export function trustProxies(subnets: readonly string[]): TrustProxy {
  const proxies = new BlockList();
  for (const [address = '', bits] of subnets.map((subnet) => subnet.split('/'))) {
    if (bits) proxies.addSubnet(address, Number(bits), familyOf(address));
    else proxies.addAddress(address, familyOf(address));
  }
  return (address) => isIP(address) !== 0 && proxies.check(address, familyOf(address));
}

/** What the limits count by. One household has a whole /64 of IPv6, so that is one address. */
export function addressKey(address: string): string {
  const plain = address.replace(/^::ffff:(?=.*\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** If a proxy forwards something that is not an address, the request counts against the proxy. */
export function clientAddress(request: IncomingMessage, isProxy: TrustProxy): string {
  return addressKey(proxyAddr.all(request, isProxy).findLast(isIP) ?? '');
}

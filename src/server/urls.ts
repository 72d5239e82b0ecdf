import { networkInterfaces } from 'node:os';
import { EVERY_INTERFACE, type Options } from './options';

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** Home networks first, ahead of the bridges that containers and VPNs add. */
function networkAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

function isWildcard(host: string): boolean {
  return host === EVERY_INTERFACE || host === '::';
}

export function localUrl({ host }: Options, port: number): string {
  return urlOf(isWildcard(host) ? '127.0.0.1' : host, port);
}

export function urlsForPhones({ host, shares }: Options, port: number): string[] {
  if (!shares) return [];
  return (isWildcard(host) ? networkAddresses() : [host]).map((address) => urlOf(address, port));
}

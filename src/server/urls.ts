import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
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

export function greeting(options: Options, port: number): string {
  const here = `Snake is at ${localUrl(options, port)}`;
  if (!options.shares) return `${here}\nAdd --host to play on a phone. Ctrl+C stops it.`;

  const urls = urlsForPhones(options, port);
  if (!urls[0]) return `${here}\nThis computer is on no network, so a phone cannot reach it.`;
  return [
    here,
    `On a phone in the same network: ${urls.join(' or ')}`,
    renderUnicodeCompact(urls[0], { border: 2 }),
    'Over plain HTTP a phone can play the game but not install it: that takes an HTTPS host.',
  ].join('\n\n');
}

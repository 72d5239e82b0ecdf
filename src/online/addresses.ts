import { CODE } from './protocol';

const LONGEST_ADDRESS = 300;
const THIS_COMPUTER = /^(|localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
/** Hosts that are unlikely to have a certificate: one with a port, a numeric address or a name on a home network. */
const PLAIN_HOST = /^([^/]*:\d+|[\d.]+|\[.*\]|[^./]+|[^/]*\.local)(\/|$)/;

export interface Invitation {
  code: string;
  server: string;
}

/** Normalises a typed server address to `http(s)://host/prefix/`. Undefined if it is not an address. */
export function serverIn(typed: string, page: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  if (text.length > LONGEST_ADDRESS || /\s/.test(text)) return undefined;
  const scheme = PLAIN_HOST.test(text) && !page.startsWith('https:') ? 'http' : 'https';
  try {
    const url = new URL(text.includes('://') ? text.replace(/^ws/i, 'http') : `${scheme}://${text}`);
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
    return url.origin + url.pathname.replace(/\/*([^/]*\.html)?$/, '/');
  } catch {
    return undefined;
  }
}

/** The default server: the one set at build time, or else the page's own. A `file:` page has none. */
export function usualServer(page: string, setAtBuild: string | undefined): string | undefined {
  return serverIn(setAtBuild?.trim() || page.replace(/[^/?#]*([?#].*)?$/, ''), page);
}

/** Browsers let a secure page open only secure connections. */
export function isBlocked(server: string, page: string): boolean {
  return page.startsWith('https:') && !server.startsWith('https:');
}

export function shortAddress(server: string): string {
  return server.replace(/^https?:\/\/|\/$/g, '');
}

export function codeIn(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : undefined;
}

/** The invite link in a text, which may be a whole message. */
export function linkIn(text: string): string | undefined {
  return /(?:https?|file):\/\/[!-~]*[?&]room=(?:[\w%&=.+~:/-]*[\w%&=+~:/-])?/i.exec(text)?.[0];
}

/** A link without `server` means the default server of the page that it points to. */
export function invitationIn(
  link: string,
  page: string,
  setAtBuild: string | undefined,
): Invitation | undefined {
  const parameters = new URLSearchParams(/\?([^#]*)/.exec(link)?.[1]);
  const named = parameters.get('server');
  const linkServer = usualServer(link, undefined);
  const implied = linkServer === usualServer(page, undefined) ? usualServer(page, setAtBuild) : linkServer;
  const server = named ? serverIn(named, page) : implied;
  const code = codeIn(parameters.get('room') ?? '');
  return code && server ? { code, server } : undefined;
}

export function linkTo({ code, server }: Invitation, page: string): string {
  const link = new URL(page);
  link.hash = '';
  link.search = `room=${code}`;
  if (server !== usualServer(page, undefined)) link.searchParams.set('server', server);
  return link.href;
}

/** A link that another device can open, if there is one. `onNetwork` is the address that the server gives. */
export function linkForOthers(
  { code, server }: Invitation,
  page: string,
  onNetwork: string | undefined,
): string | undefined {
  const isLocal = (address: string): boolean =>
    address.startsWith('file:') || THIS_COMPUTER.test(new URL(address).hostname);
  const reachable = isLocal(server) ? onNetwork && serverIn(onNetwork, page) : server;
  if (!reachable) return undefined;
  // A room server serves the game too.
  return linkTo({ code, server: reachable }, isLocal(page) || isLocal(server) ? reachable : page);
}

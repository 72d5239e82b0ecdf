import type { IncomingMessage, ServerResponse } from 'node:http';

/** Allows the server's own pages, those of `origins`, and programs, which send no origin. */
export function isAllowedOrigin({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin, host } = headers;
  if (origin === undefined || headers['sec-fetch-site'] === 'same-origin') return true;
  return origins.includes('*') || [`http://${host}`, `https://${host}`, ...origins].includes(origin);
}

/** Every page may read the responses, so that a page that is refused can say why. There are no cookies. */
export function setCorsHeaders({ headers }: IncomingMessage, response: ServerResponse): void {
  response.setHeader('Access-Control-Allow-Origin', headers.origin ?? '*');
  response.setHeader('Access-Control-Allow-Credentials', 'true');
  response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
  response.setHeader('Access-Control-Max-Age', 7200);
  response.setHeader('Vary', 'Origin');
}

import type { RequestListener, ServerResponse } from 'node:http';
import compression from '@polka/compression';
import sirv from 'sirv';

/** A file under assets/ has its content's hash in its name. Everything else must be checked on each visit. */
function setCacheHeaders(response: ServerResponse, path: string): void {
  response.setHeader(
    'Cache-Control',
    path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

export function serveFiles(folder: string): RequestListener {
  const compress = compression();
  // `dev` looks on the disk for each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders: setCacheHeaders });
  return (request, response) => {
    if (request.method === 'GET' || request.method === 'HEAD') {
      compress(request, response, () => files(request, response));
    } else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  };
}

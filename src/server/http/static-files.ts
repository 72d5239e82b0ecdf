import type { RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import compression from '@polka/compression';
import sirv from 'sirv';

/** A file under assets/ has its content's hash in its name. Everything else must be checked on each visit. */
function setCacheHeaders(response: ServerResponse, path: string): void {
  const isHashed = path.startsWith('/assets/');
  response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** sirv leaves a file open if its reader goes away, and has no handler for one that cannot be read. */
function closeTogether(file: Readable, response: ServerResponse): void {
  file.on('error', () => response.destroy());
  response.once('close', () => file.destroy());
}

export function serveFiles(folder: string): RequestListener {
  const compress = compression();
  // `dev` looks on the disk for each request, so a new build is served without a restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders: setCacheHeaders });
  /** Sockets on which a request waits for the response before it to finish. */
  const waiting = new WeakSet<Socket>();

  const serve: RequestListener = (request, response) => {
    waiting.delete(request.socket);
    // The files are small, and sirv throws at a range that runs backwards.
    delete request.headers.range;
    response.once('pipe', (file) => closeTogether(file, response));
    compress(request, response, () => files(request, response));
  };

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (response.socket) serve(request, response);
    // A browser that has a file's last byte asks for the next, maybe before that file is closed. None asks for two.
    else if (waiting.has(request.socket)) response.writeHead(503, { Connection: 'close' }).end();
    else {
      waiting.add(request.socket);
      response.once('socket', () => process.nextTick(serve, request, response));
    }
  };
}

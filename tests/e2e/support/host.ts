import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFiles } from '../../../src/server/static-files.ts';

/** A static host with its own copy of the built game, under a path, that a test may change. */
export async function startHost(path = '/games/snake/') {
  const root = mkdtempSync(join(tmpdir(), 'snake-host-'));
  const folder = join(root, path);
  cpSync('dist', folder, { recursive: true });
  const server = createServer(serveFiles(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    folder,
    url: `http://127.0.0.1:${server.address().port}${path}`,
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFiles } from '../../../src/server/http/static-files.ts';

/** A static host with its own copy of the built game, under a path, that a test may change. */
export async function startHost(path = '/games/snake/') {
  const root = mkdtempSync(join(tmpdir(), 'snake-host-'));
  const serve = serveFiles(root);
  let isOffline = false;
  const server = createServer((request, response) =>
    isOffline ? request.destroy() : serve(request, response),
  );
  server.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  function addCopy(at: string) {
    const folder = join(root, at);
    cpSync('dist', folder, { recursive: true });
    return {
      folder,
      url: origin + at,
      /** Puts another build in its place. The old one's files are gone, as on most hosts. */
      release(build: string) {
        for (const name of readdirSync(build)) rmSync(join(folder, name), { recursive: true, force: true });
        cpSync(build, folder, { recursive: true });
      },
    };
  }

  return {
    ...addCopy(path),
    addCopy,
    /** Drops every request for a while. */
    async offline(meanwhile: () => Promise<void>) {
      isOffline = true;
      await meanwhile();
      isOffline = false;
    },
    stop() {
      server.close();
      server.closeAllConnections();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

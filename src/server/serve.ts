import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { serveFiles } from './http/static-files';
import { logError } from './log';
import { type Options, UsageError } from './options';
import { type RunningServer, startServer } from './server';
import { localUrl, urlsForPhones } from './urls';

const GAME_FOLDER = join(fileURLToPath(import.meta.url), '../../dist');
/** Under npm one Ctrl+C can arrive twice: from the terminal, and forwarded by npm. */
const REPEATED_SIGNAL_MS = 250;

function stopOnSignals(server: RunningServer): void {
  let firstAt: number | undefined;
  function stop(): void {
    if (firstAt !== undefined) {
      if (performance.now() - firstAt > REPEATED_SIGNAL_MS) server.closeRooms();
      return;
    }
    firstAt = performance.now();
    const rounds = server.runningRounds();
    if (rounds > 0)
      console.log(
        `Waiting for ${rounds === 1 ? 'a round' : `${rounds} rounds`} to end. Ctrl+C again stops at once.`,
      );
    void server.drain().then(() => process.exit());
  }
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

function startupMessage(options: Options, port: number): string {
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

export async function serve(options: Options): Promise<void> {
  if (!existsSync(join(GAME_FOLDER, 'index.html')))
    throw new UsageError('The game is not built. Run npm run build.');
  const server = await startServer(options, serveFiles(GAME_FOLDER));
  // Colyseus leaves many rejections unhandled, and an error in one room must not end the others.
  process.on('unhandledRejection', logError);
  stopOnSignals(server);
  console.log(startupMessage(options, server.port));
}

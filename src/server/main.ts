#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { greeting } from './greeting';
import { HELP, type Options, parseOptions, UsageError } from './options';
import { serveFiles } from './static-files';

const GAME_FOLDER = join(fileURLToPath(import.meta.url), '../../dist');

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `${JSON.stringify(host)} is not an address of this computer.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

async function run(options: Options): Promise<void> {
  if (options.help) return console.log(HELP);
  if (!existsSync(join(GAME_FOLDER, 'index.html')))
    throw new UsageError('The game is not built. Run npm run build.');
  const server = createServer(serveFiles(GAME_FOLDER)).listen(options.port, options.host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(whyNotListening(error, options));
  });
  console.log(greeting(options, (server.address() as AddressInfo).port));
}

try {
  await run(parseOptions(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`snake: ${error.message}`);
  process.exitCode = 1;
}

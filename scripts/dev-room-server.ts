// The process that dev-rooms.ts starts: rooms from the source, on a free port of loopback, with no files.
import { logError } from '../src/server/log.ts';
import { parseOptions } from '../src/server/options.ts';
import { startServer } from '../src/server/server.ts';

process.on('disconnect', () => process.exit());
const { port } = await startServer(parseOptions(['--port', '0']), (_, response) =>
  response.writeHead(404).end(),
);
process.on('unhandledRejection', logError);
process.send?.(port);

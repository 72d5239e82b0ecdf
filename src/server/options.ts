import { parseArgs } from 'node:util';

export const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
export const EVERY_INTERFACE = '0.0.0.0';

export const HELP = `Usage: snake [--port <number>] [--host [address]]

Serves the game, and prints its address.

  --port <number>   The port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --host [address]  Listen on the network, or on one address of it, and print a QR code for a phone
  --help            Show this text`;

export interface Options {
  port: number;
  host: string;
  /** `--host` was given, so other devices are meant to join. */
  shares: boolean;
  help: boolean;
}

/** A mistake of the person who ran the command, to be told in one line. */
export class UsageError extends Error {}

function portFrom(text: string | undefined): number {
  if (text !== undefined && /^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(
    `--port needs a number from 0 to 65535${text ? `, not ${JSON.stringify(text)}` : ''}.`,
  );
}

export function parseOptions(args: string[]): Options {
  const options: Options = { port: DEFAULT_PORT, host: LOOPBACK, shares: false, help: false };
  // Tokens, because parseArgs has no optional values and its own errors run over several lines.
  const { tokens } = parseArgs({
    args,
    options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    strict: false,
    tokens: true,
  });
  tokens.forEach((token, index) => {
    if (token.kind === 'option-terminator') return;
    if (token.kind === 'positional') {
      const before = tokens[index - 1];
      if (before?.kind !== 'option' || before.name !== 'host' || before.value) {
        throw new UsageError(`Unexpected argument ${JSON.stringify(token.value)}. Try snake --help.`);
      }
      options.host = token.value;
    } else if (token.name === 'port') options.port = portFrom(token.value);
    else if (token.name === 'help') options.help = true;
    else if (token.name === 'host') {
      options.host = token.value || EVERY_INTERFACE;
      options.shares = true;
    } else throw new UsageError(`Unknown flag ${token.rawName}. Try snake --help.`);
  });
  return options;
}

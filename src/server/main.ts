#!/usr/bin/env node
import { fileToCheck, HELP, parseOptions, UsageError } from './options';

/** Each part is imported when it is wanted, so that checking a file runs none of the room server's libraries. */
async function run(args: string[]): Promise<void> {
  if (args[0] !== 'check') {
    const options = parseOptions(args);
    return options.help ? console.log(HELP) : (await import('./serve')).serve(options);
  }
  if (args[1] === '--help' || args[1] === '-h') return console.log(HELP);
  const file = fileToCheck(args.slice(1));
  return (await import('./check')).checkFile(file);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  // A connection to Redis would keep the process alive.
  process.stderr.write(`snake: ${error.message}\n`, () => process.exit(1));
}

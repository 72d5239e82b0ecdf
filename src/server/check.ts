import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { MOST_CHECKED_BYTES, reportOn } from '../check/report';
import { UsageError } from './options';

/** Stops past the limit, which is enough to tell that the input is too large. */
async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MOST_CHECKED_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** `snake check`: prints the report, and on standard error what the game would leave out. */
export async function checkFile(file: string): Promise<void> {
  const name = file === '-' ? 'standard input' : file;
  const bytes = await readInput(file).catch(({ errno = 0, message }: NodeJS.ErrnoException) => {
    throw new UsageError(`${name}: It cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  });
  const outcome = reportOn(bytes);
  // A message quotes the file, whose control characters a terminal would obey.
  const line = (text: string): string => `${name}: ${text.replace(/\p{Cc}/gu, '\ufffd')}`;
  if ('refusal' in outcome) throw new UsageError(line(outcome.refusal));
  for (const warning of outcome.warnings) console.error(`snake: ${line(warning)}`);
  console.log(JSON.stringify(outcome.report));
}

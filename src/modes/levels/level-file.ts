import { LEVEL_LIMITS } from './level';
import { LINE_END, type ParsedLevel, parseLevel } from './level-text';

// Browsers and Node both have it, but this folder is compiled without the types of either.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // A level begins with Latin letters, and in UTF-16 half of each is a zero.
  const zeros = [...bytes.subarray(0, 64).keys()].filter((index) => bytes[index] === 0);
  if (zeros.length < 2) return 'utf-8';
  return zeros.filter((index) => index % 2 === 1).length * 2 > zeros.length ? 'utf-16le' : 'utf-16be';
}

/** With `stream`, the bytes may stop in the middle of a character. */
function decode(encoding: string, bytes: Uint8Array, stream: boolean): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream });
  } catch {
    return undefined;
  }
}

/** The text before the first bad byte. A decoder does not say where that is, so it is found by halving. */
function soundStart(encoding: string, bytes: Uint8Array): string {
  let [sound, unsound, text] = [0, bytes.length + 1, ''];
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >> 1;
    const decoded = decode(encoding, bytes.subarray(0, middle), true);
    if (decoded === undefined) unsound = middle;
    else [sound, text] = [middle, decoded];
  }
  return text;
}

/** Reads UTF-8 or UTF-16. An older encoding is refused, because a wrong guess would mangle the title. */
export function parseLevelFile(bytes: Uint8Array): ParsedLevel {
  if (bytes.length > LEVEL_LIMITS.fileBytes) return { problem: { cause: 'tooLarge', line: 1, column: 1 } };
  const encoding = encodingOf(bytes);
  const text = decode(encoding, bytes, false);
  if (text !== undefined) return parseLevel(text);

  const start = soundStart(encoding, bytes);
  // Saving a picture as UTF-8 would not help.
  const parsed = parseLevel(start);
  if ('problem' in parsed && parsed.problem.cause === 'notALevel') return parsed;
  const lines = start.split(LINE_END);
  return {
    problem: { cause: 'notUnicode', line: lines.length, column: [...(lines.at(-1) ?? '')].length + 1 },
  };
}

// Browsers and Node both have it, but this folder is compiled without the types of either.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array, options: { stream: boolean }): string };

/** UTF-8, or either UTF-16. An older encoding is not tried, because a wrong guess would mangle names. */
export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // The game's files begin with Latin letters, and in UTF-16 half of each is a zero.
  const zeros = [...bytes.subarray(0, 64).keys()].filter((index) => bytes[index] === 0);
  if (zeros.length < 2) return 'utf-8';
  return zeros.filter((index) => index % 2 === 1).length * 2 > zeros.length ? 'utf-16le' : 'utf-16be';
}

/** With `stream`, the bytes may stop in the middle of a character. */
export function decode(encoding: string, bytes: Uint8Array, stream: boolean): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream });
  } catch {
    return undefined;
  }
}

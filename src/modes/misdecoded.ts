/**
 * Whether a file that was read as UTF-8 is in another encoding. UTF-16 leaves a NUL beside each letter. Older
 * encodings leave U+FFFD, which is no fault if the file holds that very character, as a pasted name may.
 */
export function isMisdecoded(text: string, bytes: Uint8Array): boolean {
  const isReplacementAt = (byte: number, at: number): boolean =>
    byte === 0xef && bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd;
  return /\0[a-z]/.test(text) || (text.includes('\ufffd') && !bytes.some(isReplacementAt));
}

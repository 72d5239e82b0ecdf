import { isTouchScreen } from './media';

/** Characters that some file system refuses. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}]+/gu;

let lastAddress = '';

/**
 * - `shared`: the share sheet opened, and the player chose a place or closed it.
 * - `started`: the browser was asked to download it. It never says whether it did.
 * - `needsPress`: the sheet opens only just after a press, and the file took too long to make.
 * - `impossible`: the installed iOS app has no downloads, and its sheet would not take the file.
 */
export type SaveOutcome = 'shared' | 'started' | 'needsPress' | 'impossible';

function download(file: File): void {
  // A browser may ask before it fetches the file, so each address lives until the next download.
  URL.revokeObjectURL(lastAddress);
  lastAddress = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: lastAddress, download: file.name }).click();
}

/** On iOS it goes through the share sheet: a download does nothing in the installed app or an in-app browser. */
export async function saveFile(file: File, { isRetry = false } = {}): Promise<SaveOutcome> {
  // Only Apple's browsers have it. Android's sheet refuses JSON, and has no place to save a file.
  const { standalone } = navigator as { standalone?: boolean };
  const prefersSheet = standalone || (standalone === false && isTouchScreen());
  if (prefersSheet && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return 'shared';
    } catch (error) {
      const { name } = error as Error;
      // The player closed the sheet, or it is still open from the press before.
      if (name === 'AbortError' || name === 'InvalidStateError') return 'shared';
      if (name === 'NotAllowedError' && !isRetry) return 'needsPress';
    }
  }
  // A Mac's web app has downloads.
  if (standalone && isTouchScreen()) return 'impossible';
  download(file);
  return 'started';
}

export function textFile(name: string, extension: string, text: string): File {
  const type = extension === 'json' ? 'application/json' : 'text/plain';
  return new File([text], `${name.replace(UNSAFE, ' ').trim()}.${extension}`, { type });
}

/** Reads one byte more than `mostBytes` at most, which is enough to tell that a file is too large. */
export async function readBytes(file: File, mostBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
}

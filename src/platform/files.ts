/** Characters that some file system refuses. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}]+/gu;

let lastAddress = '';

export function download(name: string, file: Blob): void {
  // A browser may ask before it fetches the file, so each address lives until the next download.
  URL.revokeObjectURL(lastAddress);
  lastAddress = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: lastAddress, download: name }).click();
}

export function downloadText(name: string, extension: string, text: string): void {
  const type = `${extension === 'json' ? 'application/json' : 'text/plain'};charset=utf-8`;
  download(`${name.replace(UNSAFE, ' ').trim()}.${extension}`, new Blob([text], { type }));
}

/** Reads one byte more than `mostBytes` at most, which is enough to tell that a file is too large. */
export async function readBytes(file: File, mostBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
}

/** Characters that some file system refuses. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}]+/gu;

let lastAddress = '';

export function downloadText(name: string, extension: string, text: string): void {
  // A browser may ask before it fetches the file, so each address lives until the next download.
  URL.revokeObjectURL(lastAddress);
  const type = extension === 'json' ? 'application/json' : 'text/plain';
  lastAddress = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  const link = document.createElement('a');
  link.href = lastAddress;
  link.download = `${name.replace(UNSAFE, ' ').trim()}.${extension}`;
  link.click();
}

/** Reads one byte more than `mostBytes` at most, which is enough to tell that a file is too large. */
export async function readBytes(file: File, mostBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
}

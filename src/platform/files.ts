/** Characters that some file system refuses. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}]+/gu;

export function downloadText(name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = `${name.replace(UNSAFE, ' ').trim()}.${extension}`;
  link.click();
}

/** Reads one byte more than `mostBytes` at most, which is enough to tell that a file is too large. */
export async function readBytes(file: File, mostBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
}

import { download } from './files';

/** Whether this is snake.html, the whole game in one file, which has no worker and nothing beside it. */
export const IS_SINGLE_FILE = Boolean(import.meta.env.VITE_SINGLE_FILE);

const NAME = 'snake.html';

/** Resolves with whether it succeeded. It is fetched, since a download link may bypass the worker's cache. */
export async function downloadSingleFile(): Promise<boolean> {
  const file = await fetch(`./${NAME}`)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (file) download(NAME, file);
  return file !== undefined;
}

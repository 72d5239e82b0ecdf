/** Whether this is snake.html, the whole game in one file, which has no worker and nothing beside it. */
export const IS_SINGLE_FILE = Boolean(import.meta.env.VITE_SINGLE_FILE);

const NAME = 'snake.html';

/** Undefined if it cannot be had. It is fetched, since a download link may bypass the worker's cache. */
export function fetchSingleFile(): Promise<File | undefined> {
  return fetch(`./${NAME}`)
    .then(async (response) =>
      response.ok ? new File([await response.blob()], NAME, { type: 'text/html' }) : undefined,
    )
    .catch(() => undefined);
}

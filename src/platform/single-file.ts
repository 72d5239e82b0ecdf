/** Whether this is snake.html, the whole game in one file, which has no worker and nothing beside it. */
export const IS_SINGLE_FILE = Boolean(import.meta.env.VITE_SINGLE_FILE);

const NAME = 'snake.html';

/** Kept until the next download: some browsers read it only once the player has said where to put it. */
let address = '';

/** Says whether the file could be had. It is fetched, since a download link may go round the worker's cache. */
export async function downloadSingleFile(): Promise<boolean> {
  const file = await fetch(`./${NAME}`)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (!file) return false;
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(file);
  const link = document.createElement('a');
  link.href = address;
  link.download = NAME;
  link.click();
  return true;
}

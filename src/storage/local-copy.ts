/**
 * Copies in localStorage of the little that the first paint needs, because the start never waits for
 * IndexedDB. A browser may refuse localStorage, and the game must not mind.
 */
const PREFIX = 'snake:';

export const SETTINGS_KEY = 'settings';
export const SAVE_PREFIX = 'save:';

let isSealed = false;

export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeLocal(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else if (!isSealed) localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // IndexedDB still has it.
  }
}

/** Nothing is written after this, so that the page cannot put anything back as it unloads. */
export function sealLocal(): void {
  isSealed = true;
}

export function clearLocal(): void {
  sealLocal();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Then it holds nothing.
  }
}

/**
 * Copies in localStorage of the little that the first paint needs, because the start never waits for
 * IndexedDB. A browser may refuse localStorage, and the game must not mind.
 */
const PREFIX = 'snake:';

export const SETTINGS_KEY = 'settings';
export const SAVE_PREFIX = 'save:';

export function readMirror(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeMirror(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // IndexedDB still has it.
  }
}

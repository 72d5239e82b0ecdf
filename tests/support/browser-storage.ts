import { onTestFinished, vi } from 'vitest';
import { createDisk } from './disk';

/** A browser's three kinds of storage, in memory. They outlive the pages that a test opens on them. */
export function stubStorage() {
  const local: Record<string, string> = {};
  const copies = new Map<string, string>();
  const browser = { disk: createDisk(), local, copies, localWrites: 0, refusesLocal: false };
  const methods = {
    removeItem: (key) => delete local[key],
    setItem(key, text) {
      if (browser.refusesLocal) throw new Error('refused');
      browser.localWrites += 1;
      local[key] = text;
    },
  };
  const cache = {
    keys: async () => [...copies.keys()].map((url) => ({ url })),
    match: async (url) => (copies.has(url) ? new Response(copies.get(url)) : undefined),
    put: async (url, response) => copies.set(url, await response.text()),
    delete: async (url) => copies.delete(url),
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(local, methods));
  vi.stubGlobal('caches', { open: async () => cache, delete: async () => copies.clear() });
  // A store that is still retrying must not reach into the next test's storage.
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => {
    for (const { value } of timers.mock.results) clearTimeout(value);
    timers.mockRestore();
  });
  return browser;
}

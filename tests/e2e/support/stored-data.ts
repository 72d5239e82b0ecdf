import type { Page } from '@playwright/test';

/** All that an origin has stored, apart from the service worker's precache. */
export interface StoredData {
  localStorage: Record<string, string>;
  indexedDB: { name: string; version: number; stores: Record<string, Record<string, unknown>> }[];
  /** The text of each response, by the cache's name and the request's URL. */
  caches: Record<string, Record<string, string>>;
}

/** Runs `work` in a page without scripts of the game's origin, so that no game reads or writes meanwhile. */
async function inIdlePage<Result>(page: Page, address: string, work: () => Promise<Result>) {
  await page.goto(`${address}icons/icon.svg`);
  return work();
}

export function readStoredData(page: Page, address: string): Promise<StoredData> {
  return inIdlePage(page, address, () =>
    page.evaluate(async () => {
      const data = { localStorage: { ...localStorage }, indexedDB: [], caches: {} };
      for (const { name, version } of await indexedDB.databases()) {
        const opening = indexedDB.open(name);
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        const stores = {};
        for (const storeName of opening.result.objectStoreNames) {
          const store = opening.result.transaction(storeName).objectStore(storeName);
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
          stores[storeName] = Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]]));
        }
        opening.result.close();
        data.indexedDB.push({ name, version, stores });
      }
      for (const name of await caches.keys()) {
        if (name.startsWith('workbox-precache')) continue;
        const cache = await caches.open(name);
        data.caches[name] = {};
        for (const { url } of await cache.keys())
          data.caches[name][url] = await (await cache.match(url)).text();
      }
      return data;
    }),
  );
}

/** For an origin that has stored nothing yet. */
export function writeStoredData(page: Page, address: string, stored: Partial<StoredData>): Promise<void> {
  return inIdlePage(page, address, () =>
    page.evaluate(async (data) => {
      Object.assign(localStorage, data.localStorage);
      for (const { name, version, stores } of data.indexedDB ?? []) {
        const opening = indexedDB.open(name, version);
        opening.addEventListener('upgradeneeded', () => {
          for (const [storeName, records] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(storeName);
            for (const [key, value] of Object.entries(records)) store.put(value, key);
          }
        });
        await new Promise((resolve) => opening.addEventListener('success', resolve));
        opening.result.close();
      }
      for (const [name, texts] of Object.entries(data.caches ?? {})) {
        const cache = await caches.open(name);
        for (const [url, text] of Object.entries(texts)) await cache.put(url, new Response(text));
      }
    }, stored),
  );
}

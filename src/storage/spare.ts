import type { Database } from './database';
import { SAVE_PREFIX } from './mirror';
import { ASIDE_PREFIX } from './shelf';

const CACHE = 'snake-spare';
/** Only a key: nothing is ever fetched from it. */
const PLACE = 'https://spare.invalid/';
const PATIENCE_MS = 3000;

/** A running game is saved too often to be copied, and has the mirror. */
const isWorthCopying = (key: string): boolean =>
  !key.startsWith(SAVE_PREFIX) && !key.startsWith(ASIDE_PREFIX);

/** The copy is an extra: where it is missing, refused or slow, the database does without. */
function ifPossible(work: (cache: Cache) => Promise<unknown>): Promise<unknown> {
  let timer: number;
  return new Promise((resolve, reject) => {
    timer = window.setTimeout(resolve, PATIENCE_MS);
    caches.open(CACHE).then(work).then(resolve, reject);
  })
    .catch(() => {})
    .finally(() => window.clearTimeout(timer));
}

async function copy(cache: Cache, key: string, record: unknown): Promise<void> {
  const place = PLACE + encodeURIComponent(key);
  if (record === undefined) await cache.delete(place);
  else await cache.put(place, new Response(JSON.stringify(record)));
}

/** It comes in as set aside, from where its shelf checks it and merges it with what is there. */
async function restore(database: Database, cache: Cache, key: string): Promise<void> {
  const copied = await cache.match(PLACE + encodeURIComponent(key));
  const record: unknown = await copied?.json().catch(() => {});
  if (record) await database.update(`${ASIDE_PREFIX}${key}:0`, () => record);
}

async function reconcile(database: Database, cache: Cache, keys: string[]): Promise<void> {
  const copied = (await cache.keys()).map(({ url }) => decodeURIComponent(url.slice(PLACE.length)));
  const [held, spared] = [new Set(keys), new Set(copied)];
  for (const key of copied.filter((each) => !held.has(each))) await restore(database, cache, key);
  for (const key of keys.filter((each) => isWorthCopying(each) && !spared.has(each))) {
    const [[, record] = []] = await database.read(key);
    await copy(cache, key, record);
  }
}

/**
 * A browser that finds its IndexedDB files corrupt, as a kill in the middle of a write can leave them, deletes
 * them all without a word. So every record is copied to the Cache API, which has files of its own.
 */
export function withSpare(database: Database): Database {
  let reconciled: Promise<unknown> | undefined;

  function ready(): Promise<unknown> {
    reconciled ??= database.keys().then(
      (keys) => ifPossible((cache) => reconcile(database, cache, keys)),
      (error: unknown) => {
        reconciled = undefined;
        throw error;
      },
    );
    return reconciled;
  }

  return {
    ...database,
    read: (prefix) => ready().then(() => database.read(prefix)),
    async update(key, change) {
      await ready();
      let record: unknown;
      let wasMissing: boolean | undefined;
      await database.update(key, (stored, keep) => {
        wasMissing = stored === undefined;
        record = change(stored, keep);
        return record;
      });
      if (wasMissing === undefined || !isWorthCopying(key)) return;
      await ifPossible(async (cache) => {
        // The database may have been deleted since the start, and then the copy is all that is left.
        if (wasMissing) await restore(database, cache, key);
        await copy(cache, key, record);
      });
    },
    async erase() {
      await database.erase();
      await ifPossible(() => caches.delete(CACHE));
    },
  };
}

import type { Records } from './backup/file';
import type { Database } from './database';
import { QUARANTINE } from './records/kinds';
import { withTimeout } from './timeout';

const CACHE = 'snake-spare';
/** Only a key: nothing is ever fetched from it. */
const ROOT = 'https://spare.invalid/1/';
/** The record that names this generation of the database. One that has been deleted starts another. */
const GENERATION_KEY = 'life';

export interface CopiedDatabase extends Database {
  /** The copies of every generation whose keys start with `prefix`, for when the database cannot be read. */
  readCopies(prefix: string): Promise<Records>;
}

const openCache = (): Promise<Cache> => withTimeout(() => caches.open(CACHE));
const urlOf = (generation: string, key: string): string => `${ROOT}${generation}/${encodeURIComponent(key)}`;

async function listCopies(cache: Cache): Promise<{ url: string; generation: string; key: string }[]> {
  return (await withTimeout(() => cache.keys())).flatMap(({ url }) => {
    const [generation = '', key = ''] = url.slice(ROOT.length).split('/').map(decodeURIComponent);
    return url.startsWith(ROOT) ? { url, generation, key } : [];
  });
}

/** A copy that is not JSON is returned as text. */
async function readCopy(cache: Cache, url: string): Promise<unknown> {
  const text = await withTimeout(async () => (await cache.match(url))?.text());
  return new Response(text).json().catch(() => text);
}

function writeCopy(cache: Cache, url: string, record: unknown): Promise<unknown> {
  return withTimeout<unknown>(async () =>
    record === undefined ? cache.delete(url) : cache.put(url, new Response(JSON.stringify(record))),
  );
}

async function eraseCopies(): Promise<void> {
  await withTimeout(async () => globalThis.caches?.delete(CACHE)).catch((error: Error) => {
    // A page that is denied a cache has none to erase.
    if (error.name !== 'SecurityError') throw error;
  });
}

/**
 * A browser that finds its IndexedDB files corrupt deletes them, or fails on them for good. So records are copied
 * to the Cache API, which has files of its own. Where that is missing or fails, the database works without copies.
 */
export function withCacheCopy(database: Database, isCopied: (key: string) => boolean): CopiedDatabase {
  let synced: { generation: string; done: Promise<void> } | undefined;
  let isSealed = false;

  async function currentGeneration(): Promise<string | undefined> {
    const [[, known] = []] = await database.read(GENERATION_KEY);
    if (typeof known === 'string') return known;
    let generation = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    const begin = (stored: unknown): string => {
      // Another tab may have been quicker.
      if (typeof stored === 'string') generation = stored;
      return generation;
    };
    // A database that is full can still be read.
    return database.update(GENERATION_KEY, begin).then(
      () => generation,
      () => undefined,
    );
  }

  /** A copy goes into quarantine, from where the store validates it and merges it back. */
  async function restore(
    cache: Cache,
    current: string,
    from: string,
    key: string,
    record: unknown,
  ): Promise<void> {
    if (!record) return;
    const quarantined = key.startsWith(QUARANTINE) ? key : `${QUARANTINE}${key}:${from}`;
    await database.update(quarantined, () => record);
    await writeCopy(cache, urlOf(current, quarantined), record).catch(() => {});
  }

  /** Restores the copies of earlier generations, and copies what has none. What fails waits for the next start. */
  async function sync(cache: Cache, current: string): Promise<void> {
    const uncopied = new Set(
      (await database.keys()).filter((key) => key !== GENERATION_KEY && isCopied(key)),
    );
    for (const { url, generation, key } of await listCopies(cache)) {
      if (generation === current) uncopied.delete(key);
      else {
        await restore(cache, current, generation, key, await readCopy(cache, url));
        await writeCopy(cache, url, undefined);
      }
    }
    for (const key of uncopied) {
      const [[, record] = []] = await database.read(key);
      // A damaged record may be something that JSON cannot hold.
      await writeCopy(cache, urlOf(current, key), record).catch((error: unknown) => {
        if (!(error instanceof TypeError)) throw error;
      });
    }
  }

  /** Called each time, since the database can be deleted under an open page. Rejects if the database does. */
  async function open(): Promise<{ cache: Cache; generation: string } | undefined> {
    const cache = isSealed ? undefined : await openCache().catch(() => undefined);
    const generation = cache && (await currentGeneration());
    if (!cache || !generation) return undefined;
    if (synced?.generation !== generation)
      synced = { generation, done: sync(cache, generation).catch(() => {}) };
    await synced.done;
    return { cache, generation };
  }

  async function copyChange(key: string, record: unknown, damaged?: unknown): Promise<void> {
    const opened = isCopied(key) && (await open());
    if (!opened) return;
    const { cache, generation } = opened;
    // The copy may be from before the damage.
    const copy = damaged !== undefined && (await readCopy(cache, urlOf(generation, key)));
    if (copy && JSON.stringify(copy) !== JSON.stringify(damaged))
      await restore(cache, generation, generation, key, copy);
    await writeCopy(cache, urlOf(generation, key), record);
  }

  return {
    keys: database.keys,
    read: (prefix) => open().then(() => database.read(prefix)),
    async readCopies(prefix) {
      const cache = await openCache();
      const copies = (await listCopies(cache)).filter(({ key }) => key.startsWith(prefix));
      // In the database's order. The cache lists them as they were written.
      copies.sort((a, b) => (a.key < b.key ? -1 : 1));
      return Promise.all(
        copies.map(async ({ key, url }): Promise<Records[0]> => [key, await readCopy(cache, url)]),
      );
    },
    async update(key, change) {
      let record: unknown;
      let damaged: unknown;
      await database.update(key, (stored, keep) => {
        record = change(stored, (quarantined, value) => {
          damaged = value;
          keep(quarantined, value);
        });
        return record;
      });
      await copyChange(key, record, damaged).catch(() => {});
    },
    async remove(key) {
      await database.remove(key);
      await copyChange(key, undefined).catch(() => {});
    },
    seal() {
      isSealed = true;
      database.seal();
    },
    async erase() {
      isSealed = true;
      try {
        // The copies first, or they would bring it all back; and again, since another tab may have made new ones.
        await eraseCopies();
        await database.erase();
        await eraseCopies();
      } catch (error) {
        isSealed = false;
        synced = undefined;
        throw error;
      }
    },
  };
}

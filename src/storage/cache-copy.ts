import { ASIDE_PREFIX } from './collection';
import type { Database } from './database';
import { SAVE_PREFIX } from './local-copy';
import { withTimeout } from './timeout';

const CACHE = 'snake-spare';
/** Only a key: nothing is ever fetched from it. */
const PLACE = 'https://spare.invalid/1/';
/** The record that names this life of the database. One that has been deleted starts another. */
const LIFE_KEY = 'life';

/** A running game is saved too often to be copied, and has the mirror. */
const isWorthCopying = (key: string): boolean => key !== LIFE_KEY && !key.startsWith(SAVE_PREFIX);

const placeOf = (life: string, key: string): string => `${PLACE}${life}/${encodeURIComponent(key)}`;

/** The copies of one life of the database. Those of an earlier life are never written over, only restored. */
interface Spare {
  cache: Cache;
  life: string;
}

function copy({ cache, life }: Spare, key: string, record: unknown): Promise<unknown> {
  const place = placeOf(life, key);
  return withTimeout<unknown>(async () =>
    record === undefined ? cache.delete(place) : cache.put(place, new Response(JSON.stringify(record))),
  );
}

function textAt({ cache }: Spare, place: string): Promise<string | undefined> {
  return withTimeout(async () => (await cache.match(place))?.text());
}

/** It comes in as set aside, from where its collection checks it and merges it with what is there. */
async function restore(database: Database, spare: Spare, life: string, key: string): Promise<void> {
  const text = await textAt(spare, placeOf(life, key));
  // A copy that is no JSON is kept aside as the text that it is.
  const record: unknown = await new Response(text).json().catch(() => text);
  if (!record) return;
  const asideKey = key.startsWith(ASIDE_PREFIX) ? key : `${ASIDE_PREFIX}${key}:${life}`;
  await database.update(asideKey, () => record);
  await copy(spare, asideKey, record).catch(() => {});
}

/** Restores what earlier lives have left, and copies what has no copy yet. What fails waits for the next start. */
async function reconcile(database: Database, spare: Spare): Promise<void> {
  const uncopied = new Set((await database.keys()).filter(isWorthCopying));
  for (const { url } of await withTimeout(() => spare.cache.keys())) {
    const [life = '', key = ''] = url.slice(PLACE.length).split('/').map(decodeURIComponent);
    if (!url.startsWith(PLACE)) continue;
    if (life === spare.life) uncopied.delete(key);
    else await restore(database, spare, life, key).then(() => withTimeout(() => spare.cache.delete(url)));
  }
  for (const key of uncopied) {
    const [[, record] = []] = await database.read(key);
    // A damaged record may be something that JSON cannot hold.
    await copy(spare, key, record).catch((error: unknown) => {
      if (!(error instanceof TypeError)) throw error;
    });
  }
}

async function eraseCopies(): Promise<void> {
  await withTimeout(async () => globalThis.caches?.delete(CACHE)).catch((error: Error) => {
    // A page that may have no cache has none.
    if (error.name !== 'SecurityError') throw error;
  });
}

/**
 * A browser that finds its IndexedDB files corrupt deletes them all without a word. So every record is copied to
 * the Cache API, which has files of its own. Where that is missing, refused or silent, the database does without.
 */
export function withCacheCopy(database: Database): Database {
  let reconciled: { life: string; done: Promise<void> } | undefined;
  let isSealed = false;

  async function lifeOf(): Promise<string | undefined> {
    const [[, known] = []] = await database.read(LIFE_KEY);
    if (typeof known === 'string') return known;
    let life = `${Date.now()}-${Math.random().toString(36).slice(2)}`;
    const begin = (stored: unknown): string => {
      // Another tab may have been quicker.
      if (typeof stored === 'string') life = stored;
      return life;
    };
    // A database that is full can still be read.
    return database.update(LIFE_KEY, begin).then(
      () => life,
      () => undefined,
    );
  }

  /** Asked each time, since the database can be deleted under an open page. Rejects if the database does. */
  async function openSpare(): Promise<Spare | undefined> {
    const cache = isSealed ? undefined : await withTimeout(() => caches.open(CACHE)).catch(() => undefined);
    const life = cache && (await lifeOf());
    if (!cache || !life) return undefined;
    const spare = { cache, life };
    if (reconciled?.life !== spare.life)
      reconciled = { life: spare.life, done: reconcile(database, spare).catch(() => {}) };
    await reconciled.done;
    return spare;
  }

  async function mirrorChange(key: string, record: unknown, damaged?: unknown): Promise<void> {
    const spare = isWorthCopying(key) ? await openSpare() : undefined;
    if (!spare) return;
    // The copy may be from before the damage.
    const copied = damaged !== undefined && (await textAt(spare, placeOf(spare.life, key)));
    if (copied && copied !== JSON.stringify(damaged)) await restore(database, spare, spare.life, key);
    await copy(spare, key, record);
  }

  function seal(): void {
    isSealed = true;
    database.seal();
  }

  return {
    keys: database.keys,
    seal,
    read: (prefix) => openSpare().then(() => database.read(prefix)),
    async update(key, change) {
      let record: unknown;
      let damaged: unknown;
      await database.update(key, (stored, keep) => {
        record = change(stored, (asideKey, value) => {
          damaged = value;
          keep(asideKey, value);
        });
        return record;
      });
      await mirrorChange(key, record, damaged).catch(() => {});
    },
    async remove(key) {
      await database.remove(key);
      await mirrorChange(key, undefined).catch(() => {});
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
        reconciled = undefined;
        throw error;
      }
    },
  };
}

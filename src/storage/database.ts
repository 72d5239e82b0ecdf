import { clear, createStore, del, keys, promisifyRequest, type UseStore, update } from 'idb-keyval';
import { withTimeout } from './timeout';

/** IndexedDB with what idb-keyval lacks: a time-out, a second try on a fresh connection, and no early throw. */
export interface Database {
  keys(): Promise<string[]>;
  /** Every record whose key starts with `prefix`. */
  read(prefix: string): Promise<[key: string, stored: unknown][]>;
  /**
   * Replaces a record in one transaction, so that two tabs cannot undo each other. `keep` stores a second
   * record in the same transaction.
   */
  update(
    key: string,
    change: (stored: unknown, keep: (key: string, value: unknown) => void) => unknown,
  ): Promise<void>;
  remove(key: string): Promise<void>;
  /** No write is made after this. */
  seal(): void;
  /** Seals it, and removes every record. */
  erase(): Promise<void>;
}

const DATABASE = 'snake';
const STORE = 'records';

function connect(): UseStore {
  const store = createStore(DATABASE, STORE);
  return (mode, work) =>
    store(mode, (records) => {
      const { db } = records.transaction;
      // An open connection would block the deletion of a corrupt database.
      db.onversionchange = () => db.close();
      return work(records);
    });
}

export function openDatabase(): Database {
  let connection = connect();
  let isSealed = false;

  async function attempt<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
    try {
      return await withTimeout(() => work(connection));
    } catch {
      // A connection can close without an event while the app is in the background.
      connection = connect();
      return withTimeout(() => work(connection));
    }
  }

  return {
    keys: async () => (await attempt(keys)).map(String),
    read: (prefix) =>
      attempt((store) =>
        store('readonly', async (records) => {
          const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
          const [found, values] = await Promise.all([
            promisifyRequest(records.getAllKeys(range)),
            promisifyRequest<unknown[]>(records.getAll(range)),
          ]);
          return found.map((key, index): [string, unknown] => [String(key), values[index]]);
        }),
      ),
    remove: (key) => attempt((store) => del(key, store)),
    seal() {
      isSealed = true;
    },
    async erase() {
      isSealed = true;
      if (!globalThis.indexedDB) return;
      await attempt(clear)
        .catch((error: Error) => {
          if (error.name === 'TimeoutError') throw error;
          // A corrupt database cannot be cleared, but it can be deleted.
          return withTimeout(() => promisifyRequest(indexedDB.deleteDatabase(DATABASE)));
        })
        .catch((error: unknown) => {
          isSealed = false;
          throw error;
        });
    },
    update: (key, change) =>
      attempt(async (store) => {
        if (isSealed) return;
        let records: IDBObjectStore;
        const watched: UseStore = (mode, work) =>
          store(mode, (opened) => {
            records = opened;
            return work(opened);
          });
        return update<unknown>(
          key,
          (stored) => change(stored, (other, value) => records.put(value, other)),
          watched,
        );
      }),
  };
}

import { createStore, getMany, keys, type UseStore, update } from 'idb-keyval';

/** IndexedDB with what idb-keyval lacks: a time-out, a second try on a fresh connection, and no early throw. */
export interface Database {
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
}

const DATABASE = 'snake';
const STORE = 'records';
const PATIENCE_MS = 3000;

function withinPatience<Result>(work: () => Promise<Result>): Promise<Result> {
  let timer: number;
  return new Promise<Result>((resolve, reject) => {
    timer = window.setTimeout(() => reject(new Error('IndexedDB did not answer')), PATIENCE_MS);
    work().then(resolve, reject);
  }).finally(() => window.clearTimeout(timer));
}

export function openDatabase(): Database {
  let connection = createStore(DATABASE, STORE);

  async function attempt<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
    try {
      return await withinPatience(() => work(connection));
    } catch {
      // A connection can die in silence while the app sleeps.
      connection = createStore(DATABASE, STORE);
      return withinPatience(() => work(connection));
    }
  }

  return {
    read: (prefix) =>
      attempt(async (store) => {
        const found = (await keys(store)).map(String).filter((key) => key.startsWith(prefix));
        const values = await getMany<unknown>(found, store);
        return found.map((key, index) => [key, values[index]]);
      }),
    update: (key, change) =>
      attempt((store) => {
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

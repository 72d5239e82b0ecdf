import type { Database } from './database';

export type StorageTrouble = 'unavailable' | 'damaged' | 'newer';

export interface Format<Item> {
  /** Each record's key is this and its name. */
  prefix: string;
  version: number;
  accepts(stored: unknown): stored is Item;
}

/** Must give the same result when it is applied twice: a write that timed out may still have been made. */
export type Change<Item> = (item: Item | undefined) => Item | undefined;

/** The records of one format. A change shows at once, and is held until the database has taken it. */
export interface Shelf<Item> {
  get(name: string): Item | undefined;
  entries(): [name: string, item: Item][];
  /** Reads what is stored, with what other tabs have written. Never rejects. */
  load(): Promise<void>;
  /** Resolves with whether the change is stored. Never rejects. */
  change(name: string, change: Change<Item>): Promise<boolean>;
}

export interface ShelfListener {
  onChange(): void;
  onTrouble(trouble: StorageTrouble): void;
}

export const ASIDE_PREFIX = 'aside:';

export function createShelf<Item>(
  database: Database,
  format: Format<Item>,
  listener: ShelfListener,
): Shelf<Item> {
  const items = new Map<string, Item>();
  const unwritten = new Map<string, Change<Item>[]>();
  let lastJob: Promise<unknown> = Promise.resolve();

  /** Jobs run one at a time, so that a slow read can never replace what a later write has shown. */
  function inTurn(job: () => Promise<void>): Promise<boolean> {
    const done = lastJob.then(job).then(
      () => true,
      () => {
        listener.onTrouble('unavailable');
        return false;
      },
    );
    lastJob = done;
    return done;
  }

  function applied(stored: Item | undefined, changes: Change<Item>[] = []): Item | undefined {
    return changes.reduce((item, change) => change(item), stored);
  }

  function show(name: string, item: Item | undefined): void {
    if (item === undefined) items.delete(name);
    else items.set(name, item);
  }

  async function write(name: string): Promise<void> {
    const changes = [...(unwritten.get(name) ?? [])];
    let written: Item | undefined;
    let trouble: StorageTrouble | undefined;
    await database.update(format.prefix + name, (stored, keep) => {
      const isReadable = stored === undefined || format.accepts(stored);
      if (!isReadable) {
        keep(`${ASIDE_PREFIX}${format.prefix}${name}:${Date.now()}`, stored);
        trouble =
          Number((stored as { version?: unknown } | null)?.version) > format.version ? 'newer' : 'damaged';
      }
      written = applied(isReadable ? stored : undefined, changes);
      return written;
    });
    const later = unwritten.get(name)?.slice(changes.length) ?? [];
    if (later.length > 0) unwritten.set(name, later);
    else unwritten.delete(name);
    show(name, applied(written, later));
    if (trouble) listener.onTrouble(trouble);
  }

  async function writeAll(): Promise<void> {
    for (const name of [...unwritten.keys()]) await write(name);
    listener.onChange();
  }

  async function read(): Promise<void> {
    for (const [key, stored] of await database.read(format.prefix)) {
      const name = key.slice(format.prefix.length);
      if (stored === undefined || format.accepts(stored)) show(name, applied(stored, unwritten.get(name)));
      // Writing a record that cannot be read is what sets it aside.
      else unwritten.set(name, unwritten.get(name) ?? []);
    }
    listener.onChange();
    if (unwritten.size > 0) await writeAll();
  }

  return {
    get: (name) => items.get(name),
    entries: () => [...items],
    load: async () => void (await inTurn(read)),
    change(name, change) {
      unwritten.set(name, [...(unwritten.get(name) ?? []), change]);
      show(name, change(items.get(name)));
      listener.onChange();
      return inTurn(writeAll);
    },
  };
}

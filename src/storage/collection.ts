import type { Database } from './database';
import { type Fault, type Format, merged, readRecord } from './format';

export type StorageProblem = 'unavailable' | Fault;

/** Must give the same result when it is applied twice: a write that timed out may still have been made. */
export type Change<Item> = (item: Item | undefined) => Item | undefined;

/** The records of one format. A change shows at once, and is held until the database has taken it. */
export interface Collection<Item> {
  readonly format: Format<Item>;
  get(name: string): Item | undefined;
  entries(): [name: string, item: Item][];
  /** Whether the database has taken every change to this record. */
  isStored(name: string): boolean;
  /** Reads what is stored, with what other tabs have written. Resolves with whether it could; never rejects. */
  load(): Promise<boolean>;
  /** Resolves with whether the change is stored. Never rejects. */
  change(name: string, change: Change<Item>): Promise<boolean>;
  /** Resolves with whether every change so far is stored. */
  flush(): Promise<boolean>;
  /** The same as `change`, for a change that makes those still waiting pointless, so that they do not pile up. */
  supersede(name: string, change: Change<Item>): Promise<boolean>;
}

export interface CollectionListener {
  onChange(): void;
  onTrouble(trouble: StorageProblem): void;
}

export const ASIDE_PREFIX = 'aside:';
const RECORDS_AT_A_TIME = 25;

/** The key that a record had before it was set aside. */
export function homeOf(key: string): string {
  return key.startsWith(ASIDE_PREFIX) ? key.slice(ASIDE_PREFIX.length, key.lastIndexOf(':')) : key;
}

export function createCollection<Item>(
  database: Database,
  format: Format<Item>,
  listener: CollectionListener,
): Collection<Item> {
  const items = new Map<string, Item>();
  const unwritten = new Map<string, Change<Item>[]>();
  const waiting = new Map<() => Promise<void>, Promise<boolean>>();
  let lastJob: Promise<unknown> = Promise.resolve();

  /**
   * Jobs run one at a time, so that a slow read can never replace what a later write has shown. A job waits
   * only once, so that a database that takes seconds to fail gathers no queue.
   */
  function inTurn(job: () => Promise<void>): Promise<boolean> {
    const known = waiting.get(job);
    if (known) return known;
    const done = lastJob
      .then(() => {
        waiting.delete(job);
        return job();
      })
      .then(
        () => true,
        () => {
          listener.onTrouble('unavailable');
          return false;
        },
      );
    waiting.set(job, done);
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

  function hold(name: string, change: Change<Item>, earlier = unwritten.get(name) ?? []): void {
    unwritten.set(name, [...earlier, change]);
    show(name, change(items.get(name)));
  }

  /** One transaction upgrades the record, sets aside what cannot be read, and changes it: all or nothing. */
  async function write(name: string): Promise<void> {
    const changes = unwritten.get(name) ?? [];
    let written: Item | undefined;
    let trouble: Fault | undefined;
    await database.update(format.prefix + name, (stored, keep) => {
      const { item, fault } = readRecord(format, stored);
      if (fault) keep(`${ASIDE_PREFIX}${format.prefix}${name}:${Date.now()}`, stored);
      trouble = fault;
      written = applied(item, changes);
      return written;
    });
    const later = unwritten.get(name)?.filter((change) => !changes.includes(change)) ?? [];
    if (later.length > 0) unwritten.set(name, later);
    else unwritten.delete(name);
    show(name, applied(written, later));
    if (trouble) listener.onTrouble(trouble);
  }

  async function writeAll(): Promise<void> {
    for (const name of [...unwritten.keys()]) await write(name);
    listener.onChange();
  }

  /** Takes back what an older release, in another tab or after a rollback, could not read. */
  function reclaim(aside: [key: string, stored: unknown][]): string[] {
    return aside.flatMap(([key, stored]) => {
      const { item, fault } = readRecord(format, stored);
      if (fault) return [];
      hold(homeOf(key).slice(format.prefix.length), (held) => merged(format, [held, item]));
      return key;
    });
  }

  async function read(): Promise<void> {
    const [records, aside] = await Promise.all([
      database.read(format.prefix),
      database.read(ASIDE_PREFIX + format.prefix),
    ]);
    const readings = [];
    for (const [key, stored] of records) {
      // A year's tables are checked a few at a time, since a game may be running.
      if (readings.length % RECORDS_AT_A_TIME === RECORDS_AT_A_TIME - 1)
        await new Promise((resolve) => setTimeout(resolve));
      readings.push({ name: key.slice(format.prefix.length), stored, ...readRecord(format, stored) });
    }
    // Another tab may have deleted some.
    for (const name of items.keys()) if (!unwritten.has(name)) items.delete(name);
    for (const { name, stored, item } of readings) {
      show(name, applied(item, unwritten.get(name)));
      // Writing a record is what upgrades it or sets it aside.
      if (item !== stored) unwritten.set(name, unwritten.get(name) ?? []);
    }
    const reclaimed = reclaim(aside);
    listener.onChange();
    if (unwritten.size === 0) return;
    const isWritten = await writeAll().then(
      () => true,
      () => listener.onTrouble('unavailable'),
    );
    for (const key of isWritten ? reclaimed : []) await database.remove(key);
  }

  function commit(name: string, change: Change<Item>, earlier?: Change<Item>[]): Promise<boolean> {
    hold(name, change, earlier);
    listener.onChange();
    return inTurn(writeAll);
  }

  return {
    format,
    get: (name) => items.get(name),
    entries: () => [...items],
    isStored: (name) => !unwritten.has(name),
    load: () => inTurn(read),
    change: (name, change) => commit(name, change),
    flush: () => inTurn(writeAll),
    supersede: (name, change) => commit(name, change, []),
  };
}

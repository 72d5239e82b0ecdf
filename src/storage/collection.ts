import { signal } from '@preact/signals-core';
import { type Fault, type Format, merged } from './records/format';

export type StorageProblem = 'unavailable' | Fault;

/** Must give the same result when it is applied twice: a write that timed out may still have been made. */
export type Change<Item> = (item: Item | undefined) => Item | undefined;

/** The records of one format, in memory. A change shows at once. Reads are reactive, and no promise rejects. */
export interface Collection<Item> {
  readonly format: Format<Item>;
  get(name: string): Item | undefined;
  entries(): [name: string, item: Item][];
  /** Whether IndexedDB has taken every change to this record. */
  isStored(name: string): boolean;
  /** Whether the last read or the last write failed. */
  isFailing(): boolean;
  /** Reads what is stored, with what other tabs have written. Resolves with whether IndexedDB could be read. */
  load(): Promise<boolean>;
  /** Resolves with whether the change is stored. With `supersedes`, earlier unwritten changes are dropped. */
  change(name: string, change: Change<Item>, supersedes?: boolean): Promise<boolean>;
  /** Resolves with whether every change so far is stored. */
  flush(): Promise<boolean>;
}

/** Where a collection's records are kept. */
export interface Backend<Item> {
  /** `outdated` names the records that need writing. Unless `isWhole`, the items are only from copies. */
  read(): Promise<{ items: Map<string, Item | undefined>; outdated: string[]; isWhole: boolean }>;
  /** Resolves with the record as written. */
  write(name: string, change: Change<Item>): Promise<Item | undefined>;
}

export function createCollection<Item>(format: Format<Item>, backend: Backend<Item>): Collection<Item> {
  const items = new Map<string, Item>();
  const unwritten = new Map<string, Change<Item>[]>();
  const queued = new Map<() => Promise<boolean>, Promise<boolean>>();
  const revision = signal({});
  const readFailed = signal(false);
  const writeFailed = signal(false);
  let lastJob: Promise<unknown> = Promise.resolve();

  /**
   * Jobs run one at a time, so that a slow read can never replace what a later write has shown. A job is queued
   * only once, so that a database that takes seconds to fail gathers no backlog.
   */
  function enqueue(job: () => Promise<boolean>): Promise<boolean> {
    const run = (): Promise<boolean> => {
      queued.delete(job);
      return job();
    };
    if (!queued.has(job)) {
      const done = lastJob.then(run, run);
      queued.set(job, done);
      lastJob = done;
    }
    return queued.get(job) as Promise<boolean>;
  }

  function applied(stored: Item | undefined, changes: Change<Item>[] = []): Item | undefined {
    return changes.reduce((item, change) => change(item), stored);
  }

  function show(name: string, item: Item | undefined): void {
    if (item === undefined) items.delete(name);
    else items.set(name, item);
  }

  /** Subscribes the running effect or component. */
  function tracked<Value>(value: Value): Value {
    void revision.value;
    return value;
  }

  async function write(): Promise<boolean> {
    if (unwritten.size === 0) return true;
    let isWritten = true;
    try {
      for (const name of [...unwritten.keys()]) {
        const changes = unwritten.get(name) ?? [];
        const written = await backend.write(name, (stored) => applied(stored, changes));
        const later = unwritten.get(name)?.filter((change) => !changes.includes(change)) ?? [];
        if (later.length > 0) unwritten.set(name, later);
        else unwritten.delete(name);
        show(name, applied(written, later));
      }
    } catch {
      isWritten = false;
    }
    writeFailed.value = !isWritten;
    revision.value = {};
    return isWritten;
  }

  async function read(): Promise<boolean> {
    const { items: found, outdated, isWhole } = await backend.read();
    // Another tab may have deleted some.
    if (isWhole) for (const name of items.keys()) if (!unwritten.has(name)) items.delete(name);
    for (const [name, item] of found)
      show(name, applied(isWhole ? item : merged(format, [items.get(name), item]), unwritten.get(name)));
    for (const name of outdated) unwritten.set(name, unwritten.get(name) ?? []);
    readFailed.value = !isWhole;
    revision.value = {};
    if (isWhole) await write();
    return isWhole;
  }

  return {
    format,
    get: (name) => tracked(items.get(name)),
    entries: () => tracked([...items]),
    isStored: (name) => tracked(!unwritten.has(name)),
    isFailing: () => readFailed.value || writeFailed.value,
    load: () => enqueue(read),
    flush: () => enqueue(write),
    change(name, change, supersedes) {
      unwritten.set(name, [...((!supersedes && unwritten.get(name)) || []), change]);
      show(name, change(items.get(name)));
      const written = enqueue(write);
      revision.value = {};
      return written;
    },
  };
}

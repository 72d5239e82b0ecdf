import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import * as v from 'valibot';
import type { Records } from './backup/file';
import { type CopiedDatabase, withCacheCopy } from './cache-copy';
import { type Backend, type Collection, createCollection, type StorageProblem } from './collection';
import { type Database, openDatabase } from './database';
import { PENDING_GAME } from './first-load';
import { handoverEntries, removeHandoverEntry } from './legacy/handover';
import { localNames, readLocal, sealLocal, writeLocal } from './local-copy';
import { type Fault, type Format, isObject, merged, readRecord } from './records/format';
import { FORMATS, type Items, KINDS, type Kind, originalKey, QUARANTINE } from './records/kinds';
import { UPGRADES, upgraded, versionOf } from './records/migrations';
import { applyPending, extendPending, PENDING_GAME_SCHEMA, parsePending } from './records/pending';
import type { Save } from './records/saves';
import { mergeSettings, type SettingsRecord } from './settings';
import type { SettingsStore } from './settings-store';

/**
 * Every record is in IndexedDB, and all but the saves, which change too often, have a cache copy. A change goes to
 * localStorage first: settings and saves have a local copy, because the first paint needs them, and any other
 * change is a pending record there until IndexedDB has taken it. Copies are joined by their format's `merge`.
 */
const HAS_LOCAL_COPY: Kind[] = ['settings', 'saves'];
const hasCacheCopy = (key: string): boolean => !key.startsWith(FORMATS.saves.prefix);

const PENDING = 'pending:';
const RECORDS_AT_A_TIME = 25;
const RETRY_MS = { first: 1000, longest: 60_000 };

export type Collections = { [K in Kind]: Collection<Items[K]> };

/** `get` gives the latest of a record's copies, and `change` writes only the local one until `isLoaded`. */
interface LocalCollection<Item> extends Collection<Item> {
  /** True once `load` has finished, even if it failed. */
  isLoaded(): boolean;
  /** IndexedDB's copy alone, for writes that are too frequent for localStorage, which blocks the page. */
  inDatabase: Collection<Item>;
}

export interface Store extends Collections {
  saves: LocalCollection<Save>;
  /** Those that are true now. */
  problems: ReadonlySignal<readonly StorageProblem[]>;
  settingsLoaded: Promise<unknown>;
  /** The readable games that stopped before a page had loaded its store, oldest first. */
  pendingGames(): v.InferOutput<typeof PENDING_GAME_SCHEMA>[];
  removePendingGame(id: string): void;
  /** Resolves with whether every collection could be read. */
  loadAll(): Promise<boolean>;
  /** Every record, with those in quarantine. If IndexedDB cannot be read, what the copies and this page hold. */
  collect(): Promise<{ records: Records; isWhole: boolean }>;
  /** Resolves with whether it could. After that nothing more is stored, so the page has to start again. */
  erase(): Promise<boolean>;
  /** Another tab has erased everything, and this one must put nothing back. */
  seal(): void;
  /** Resolves with whether IndexedDB has taken every change so far. */
  flush(): Promise<boolean>;
}

export function createBackend<Item>(
  database: CopiedDatabase,
  format: Format<Item>,
  onWritten: (fault: Fault | undefined) => void,
): Backend<Item> {
  const { prefix } = format;
  /** Records in quarantine that this release can read. The next write of each merges it back. */
  const restorable = new Map<string, Item>();
  const readWith = async (read: Database['read']): Promise<Records> =>
    (await Promise.all([read(prefix), read(QUARANTINE + prefix)])).flat();

  return {
    async read() {
      const records = await readWith(database.read).catch(() => undefined);
      const items = new Map<string, Item | undefined>();
      const outdated: string[] = [];
      for (const [index, [key, stored]] of (
        records ?? (await readWith(database.readCopies).catch(() => []))
      ).entries()) {
        // A year's tables are validated a few at a time, since a game may be running.
        if ((index + 1) % RECORDS_AT_A_TIME === 0) await new Promise((resolve) => setTimeout(resolve));
        const { item, fault } = readRecord(format, stored);
        const name = originalKey(key).slice(prefix.length);
        const isQuarantined = key.startsWith(QUARANTINE);
        if (isQuarantined && (fault || !item)) continue;
        if (isQuarantined) restorable.set(key, item as Item);
        if (records && (isQuarantined || item !== stored)) outdated.push(name);
        items.set(name, items.get(name) ? merged(format, [items.get(name), item]) : item);
      }
      for (const name of localNames(PENDING + prefix)) {
        const pending = parsePending(format, readLocal(PENDING, prefix + name));
        items.set(name, applyPending(format, pending, items.get(name)));
        if (pending) outdated.push(name);
      }
      return { items, outdated, isWhole: !!records };
    },

    /** One transaction upgrades the record, quarantines what cannot be read, and changes it: all or nothing. */
    async write(name, change) {
      const key = prefix + name;
      const restored = [...restorable].filter(([quarantined]) => originalKey(quarantined) === key);
      const local = readLocal(PENDING, key);
      const pending = parsePending(format, local);
      let written: Item | undefined;
      let fault: Fault | undefined;
      await database.update(key, (stored, keep) => {
        const reading = readRecord(format, stored);
        fault = reading.fault;
        if (fault) keep(`${QUARANTINE}${key}:${Date.now()}`, stored);
        const item = restored.reduce((all, [, other]) => merged(format, [all, other]), reading.item);
        written = change(pending ? applyPending(format, pending, item) : item);
        return written;
      });
      // Unless a later change has been added to it meanwhile.
      if (pending && JSON.stringify(readLocal(PENDING, key)) === JSON.stringify(local))
        writeLocal(PENDING + key);
      for (const [quarantined] of restored) {
        await database.remove(quarantined);
        restorable.delete(quarantined);
      }
      onWritten(fault);
      return written;
    },
  };
}

function withPendingRecords<Item>(collection: Collection<Item>): Collection<Item> {
  const { format } = collection;
  return {
    ...collection,
    change(name, change) {
      const key = format.prefix + name;
      const local = readLocal(PENDING, key);
      const pending = parsePending(format, local);
      const before = untracked(() => collection.get(name));
      const isNewer = !pending && isObject(local) && Math.max(versionOf(local), versionOf(local.record)) > 1;
      // A newer release's pending record is left for that release.
      if (!isNewer) writeLocal(PENDING + key, extendPending(format, pending, before, change(before)));
      return collection.change(name, change);
    },
  };
}

function withLocalCopy<Item>(collection: Collection<Item>): LocalCollection<Item> {
  const { format } = collection;
  let isLoaded = false;

  function get(name: string): Item | undefined {
    const local = readLocal(format.prefix, name);
    return merged(format, [collection.get(name), format.accepts(local) ? local : undefined]);
  }

  return {
    ...collection,
    inDatabase: collection,
    isLoaded: () => isLoaded,
    get,
    entries: () =>
      [...new Set([...collection.entries().map(([name]) => name), ...localNames(format.prefix)])]
        .map((name): [string, Item | undefined] => [name, get(name)])
        .filter((entry): entry is [string, Item] => !!entry[1]),
    load: () =>
      collection.load().finally(() => {
        isLoaded = true;
      }),
    async change(name, change) {
      writeLocal(format.prefix + name, change(untracked(() => get(name))));
      // Until it has been read, the record in IndexedDB may be a game that is not yet recorded.
      return isLoaded && collection.change(name, change);
    },
  };
}

export function openStore(settings: SettingsStore, indexedDb: Database = openDatabase()): Store {
  const database = withCacheCopy(indexedDb, hasCacheCopy);
  const faults = signal<Fault[]>([]);
  const collections = Object.fromEntries(KINDS.map((kind) => [kind, openCollection(kind)])) as Pick<
    Store,
    Kind
  >;
  const isFailing = computed(() => KINDS.some((kind) => collections[kind].isFailing()));

  function openCollection(kind: Kind): Collection<unknown> {
    const format: Format<unknown> = FORMATS[kind];
    const backend = createBackend(database, format, (fault) => {
      if (fault && !faults.value.includes(fault)) faults.value = [...faults.value, fault];
      // IndexedDB works again. A running game's saves are too frequent to retry on.
      if (kind !== 'saves') retry();
    });
    const collection = createCollection(format, backend);
    return HAS_LOCAL_COPY.includes(kind) ? withLocalCopy(collection) : withPendingRecords(collection);
  }

  async function loadSettings(): Promise<void> {
    await collections.settings.load();
    const record = merged(FORMATS.settings, [collections.settings.get(''), settings.record()]);
    if (!record) return;
    settings.adopt(record);
    void collections.settings.change('', (stored) => mergeSettings(stored, record));
  }

  function retry(): void {
    for (const kind of KINDS.filter((each) => collections[each].isFailing()))
      void (kind === 'settings' ? loadSettings() : collections[kind].load());
  }

  effect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function retryAfter(ms: number): void {
      timer = setTimeout(() => {
        retry();
        retryAfter(Math.min(ms * 2, RETRY_MS.longest));
      }, ms);
    }
    if (isFailing.value) retryAfter(RETRY_MS.first);
    return () => clearTimeout(timer);
  });

  settings.listen((values) => {
    const chosen = { ...(settings.record() as SettingsRecord), values };
    void collections.settings.change('', (stored) => mergeSettings(stored, chosen));
  });
  for (const kind of KINDS)
    if (localNames(PENDING + FORMATS[kind].prefix).length > 0) void collections[kind].load();

  const forAll = async (method: 'load' | 'flush'): Promise<boolean> =>
    (await Promise.all(KINDS.map((kind) => collections[kind][method]()))).every(Boolean);

  return {
    ...collections,
    problems: computed(() => (isFailing.value ? ['unavailable', ...faults.value] : faults.value)),
    settingsLoaded: loadSettings(),
    pendingGames: () =>
      [
        ...handoverEntries().map((entry) => upgraded(entry, UPGRADES[PENDING_GAME])),
        ...localNames(PENDING_GAME).map((id) => readLocal(PENDING_GAME, id)),
      ]
        .filter((game) => v.is(PENDING_GAME_SCHEMA, game))
        .sort((a, b) => (a.savedAt ?? 0) - (b.savedAt ?? 0)),
    removePendingGame(id) {
      writeLocal(PENDING_GAME + id);
      removeHandoverEntry(id);
    },
    loadAll: () => forAll('load'),
    flush: () => forAll('flush'),
    async collect() {
      const isWhole = await forAll('load');
      const quarantined = isWhole ? await database.read(QUARANTINE).catch(() => []) : [];
      const held = KINDS.flatMap(
        (kind): Records =>
          collections[kind].entries().map(([name, item]) => [FORMATS[kind].prefix + name, item]),
      );
      return { records: [...held, ...quarantined], isWhole };
    },
    seal() {
      database.seal();
      sealLocal();
    },
    async erase() {
      try {
        await database.erase();
      } catch {
        return false;
      }
      sealLocal();
      for (const key of localNames('')) writeLocal(key);
      return true;
    },
  };
}

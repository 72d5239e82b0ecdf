import type { Records } from './backup/file';
import { withCacheCopy } from './cache-copy';
import { ASIDE_PREFIX, type Collection, type CollectionListener, createCollection } from './collection';
import { type Database, openDatabase } from './database';
import type { Format } from './format';
import { DAILY_VISITS, MONTHS, type Month, type Visits } from './history';
import { CAMPAIGN, OWN_LEVELS, type OwnLevel, type Progress } from './levels';
import { clearLocal, SETTINGS_KEY, sealLocal } from './local-copy';
import { UPGRADES } from './migrations';
import { SAVES, type Save } from './saves';
import { TABLES, type Table } from './scores';
import { isSettingsRecord, mergeSettings, type SettingsRecord } from './settings';

/** Everything that a player has. */
export interface Holdings {
  /** One record, whose name is empty. */
  settings: SettingsRecord;
  /** By `tableName`. */
  tables: Table;
  /** By mode. */
  saves: Save;
  /** By `monthOf`. */
  months: Month;
  /** One record, whose name is empty. */
  daily: Visits;
  /** One record, whose name is empty. */
  campaign: Progress;
  /** By a random id. */
  levels: OwnLevel;
}

export type Kind = keyof Holdings;
export type Collections = { [K in Kind]: Collection<Holdings[K]> };

export interface Store extends Collections {
  /** Resolves with whether every collection could be read. */
  loadAll(): Promise<boolean>;
  /** Every record, with those that are set aside. If the database cannot be read, what this page holds. */
  collect(): Promise<{ records: Records; isWhole: boolean }>;
  /** Resolves with whether it could. After that nothing more is stored, so the page has to start again. */
  erase(): Promise<boolean>;
  /** Another tab has erased everything, and this one must put nothing back. */
  seal(): void;
  /** Resolves with whether the database has taken every change so far. */
  flush(): Promise<boolean>;
}

export const FORMATS: { [K in Kind]: Format<Holdings[K]> } = {
  settings: {
    prefix: SETTINGS_KEY,
    upgrades: UPGRADES.settings,
    entries: 'values',
    accepts: isSettingsRecord,
    merge: (first, others) => others.reduce(mergeSettings, first),
  },
  tables: TABLES,
  saves: SAVES,
  months: MONTHS,
  daily: DAILY_VISITS,
  campaign: CAMPAIGN,
  levels: OWN_LEVELS,
};

const KINDS = Object.keys(FORMATS) as Kind[];

export function kindOf(key: string): Kind | undefined {
  return KINDS.find((kind) => {
    const { prefix } = FORMATS[kind];
    return prefix.endsWith(':') ? key.startsWith(prefix) : key === prefix;
  });
}

export function openStore(
  listener: CollectionListener,
  database: Database = withCacheCopy(openDatabase()),
): Store {
  const collectionOf = (kind: Kind): Collection<unknown> =>
    createCollection<unknown>(database, FORMATS[kind], listener);
  const collections = Object.fromEntries(KINDS.map((kind) => [kind, collectionOf(kind)])) as Collections;
  const loadAll = async (): Promise<boolean> =>
    (await Promise.all(KINDS.map((kind) => collections[kind].load()))).every(Boolean);

  return {
    ...collections,
    loadAll,
    async collect() {
      const isWhole = await loadAll();
      const aside = isWhole ? await database.read(ASIDE_PREFIX).catch(() => []) : [];
      const held = KINDS.flatMap((kind): Records => {
        const { prefix } = FORMATS[kind];
        return collections[kind].entries().map(([name, item]) => [prefix + name, item]);
      });
      return { records: [...held, ...aside], isWhole };
    },
    flush: async () => (await Promise.all(KINDS.map((kind) => collections[kind].flush()))).every(Boolean),
    seal() {
      database.seal();
      sealLocal();
    },
    async erase() {
      const isErased = await database.erase().then(
        () => true,
        () => false,
      );
      if (isErased) clearLocal();
      return isErased;
    },
  };
}

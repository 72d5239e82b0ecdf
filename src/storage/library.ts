import { openDatabase } from './database';
import { DAILY_VISITS, MONTHS, type Month, type Visits } from './history';
import { CAMPAIGN, OWN_LEVELS, type OwnLevel, type Progress } from './levels';
import { SETTINGS_KEY } from './mirror';
import { SAVES, type Save } from './saves';
import { TABLES, type Table } from './scores';
import { isSettingsRecord, SETTINGS_VERSION, type SettingsRecord } from './settings';
import { createShelf, type Format, type Shelf, type ShelfListener } from './shelf';

/** Everything that a player has. */
export interface Library {
  /** One record, whose name is empty. */
  settings: Shelf<SettingsRecord>;
  /** By `tableName`. */
  tables: Shelf<Table>;
  /** By mode. */
  saves: Shelf<Save>;
  /** By `monthOf`. */
  months: Shelf<Month>;
  /** One record, whose name is empty. */
  daily: Shelf<Visits>;
  /** One record, whose name is empty. */
  campaign: Shelf<Progress>;
  /** By a random id. */
  levels: Shelf<OwnLevel>;
}

export const SETTINGS: Format<SettingsRecord> = {
  prefix: SETTINGS_KEY,
  version: SETTINGS_VERSION,
  accepts: isSettingsRecord,
};

export function openLibrary(listener: ShelfListener): Library {
  const database = openDatabase();
  return {
    settings: createShelf(database, SETTINGS, listener),
    tables: createShelf(database, TABLES, listener),
    saves: createShelf(database, SAVES, listener),
    months: createShelf(database, MONTHS, listener),
    daily: createShelf(database, DAILY_VISITS, listener),
    campaign: createShelf(database, CAMPAIGN, listener),
    levels: createShelf(database, OWN_LEVELS, listener),
  };
}

import type { Format } from '../format';
import { DAILY_VISITS, MONTHS, type Month, type Visits } from '../history';
import { CAMPAIGN, OWN_LEVELS, type OwnLevel, type Progress } from '../levels';
import { UPGRADES } from '../migrations';
import { SAVES, type Save } from '../saves';
import { TABLES, type Table } from '../scores';
import { isSettingsRecord, mergeSettings, type SettingsRecord } from '../settings';

/** The kinds of record that a player has. */
export interface Items {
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

export type Kind = keyof Items;

export const FORMATS: { [K in Kind]: Format<Items[K]> } = {
  settings: {
    prefix: 'settings',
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

export const KINDS = Object.keys(FORMATS) as Kind[];

export function kindOf(key: string): Kind | undefined {
  return KINDS.find((kind) => {
    const { prefix } = FORMATS[kind];
    return prefix.endsWith(':') ? key.startsWith(prefix) : key === prefix;
  });
}

/** A record that cannot be used as it is goes to `aside:<key>:<suffix>`, until a release can merge it back. */
export const QUARANTINE = 'aside:';

export function originalKey(key: string): string {
  return key.startsWith(QUARANTINE) ? key.slice(QUARANTINE.length, key.lastIndexOf(':')) : key;
}

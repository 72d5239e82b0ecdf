import { readLocal, SETTINGS_KEY, writeLocal } from './local-copy';
import {
  isSettingsRecord,
  mergeSettings,
  SETTINGS_VERSION,
  type Settings,
  type SettingsRecord,
  settingsOf,
} from './settings';

/** The settings in force. They start from the mirror, and meet the stored ones when IndexedDB answers. */
export interface SettingsStore {
  current(): Settings;
  record(): SettingsRecord | undefined;
  change(choices: Partial<Settings>): void;
  adopt(stored: SettingsRecord): void;
  /** `chosen` is what the player has just changed, and is absent when stored settings arrive. */
  listen(listener: (chosen?: SettingsRecord) => void): void;
}

export function createSettingsStore(): SettingsStore {
  const listeners: ((chosen?: SettingsRecord) => void)[] = [];
  const mirrored = readLocal(SETTINGS_KEY);
  let record = isSettingsRecord(mirrored) ? mirrored : undefined;
  let settings = settingsOf(record);

  function merge(incoming: SettingsRecord, chosen?: SettingsRecord): void {
    record = mergeSettings(record, incoming);
    const next = settingsOf(record);
    const hasChanged = JSON.stringify(next) !== JSON.stringify(settings);
    writeLocal(SETTINGS_KEY, record);
    if (!hasChanged && !chosen) return;
    settings = next;
    for (const listener of listeners) listener(chosen);
  }

  return {
    current: () => settings,
    record: () => record,
    change(values) {
      // A clock that was set back must not make a new choice lose to an old one.
      const changedAt = Math.max(Date.now(), (record?.changedAt ?? 0) + 1);
      const chosen: SettingsRecord = { version: SETTINGS_VERSION, changedAt, values };
      merge(chosen, chosen);
    },
    adopt: (stored) => merge(stored),
    listen: (listener) => void listeners.push(listener),
  };
}

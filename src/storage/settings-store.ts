import { signal } from '@preact/signals-core';
import { readLocal, writeLocal } from './local-copy';
import {
  isSettingsRecord,
  mergeSettings,
  SETTINGS_VERSION,
  type Settings,
  type SettingsRecord,
  settingsOf,
} from './settings';

/** The settings in force. They start from the local copy, and the store adds IndexedDB's when it has them. */
export interface SettingsStore {
  /** Reactive. The same object while nothing has changed. */
  current(): Settings;
  change(choices: Partial<Settings>): void;
  /** Hears only the player's own changes. */
  listen(listener: (chosen: Partial<Settings>) => void): void;
  /** For the store: every choice that this page knows of, and a way to add those that it has read. */
  record(): SettingsRecord | undefined;
  adopt(stored: SettingsRecord): void;
}

function readLocalSettings(): SettingsRecord | undefined {
  const local = readLocal('settings');
  return isSettingsRecord(local) ? local : undefined;
}

/** With `ignoresStored`, only this visit's choices are in force. They are stored as usual. */
export function createSettingsStore(ignoresStored: boolean): SettingsStore {
  const listeners: ((chosen: Partial<Settings>) => void)[] = [];
  let record = ignoresStored ? undefined : readLocalSettings();
  const settings = signal(settingsOf(record));

  function apply(incoming: SettingsRecord): void {
    record = mergeSettings(record, incoming);
    const next = settingsOf(record);
    if (JSON.stringify(next) !== JSON.stringify(settings.peek())) settings.value = next;
  }

  return {
    current: () => settings.value,
    change(values) {
      const local = readLocalSettings();
      // A clock that was set back must not make a new choice lose to an old one.
      const changedAt = Math.max(Date.now(), (local?.changedAt ?? 0) + 1, (record?.changedAt ?? 0) + 1);
      const chosen: SettingsRecord = { version: SETTINGS_VERSION, changedAt, values };
      writeLocal('settings', mergeSettings(local, chosen));
      apply(chosen);
      for (const listener of listeners) listener(values);
    },
    listen: (listener) => listeners.push(listener),
    record: () => record,
    adopt: (stored) => ignoresStored || apply(stored),
  };
}

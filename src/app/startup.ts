import { DEFAULT_SETTINGS, type Settings } from '../storage/settings';
import type { SettingsStore } from '../storage/settings-store';

/**
 * The way out when a saved game, a setting or a link makes every start fail: one visit that opens on none of
 * them and removes none of them. The menus work, so the player can make a backup or replace what is at fault.
 */
const QUERY = '?safe';

export function startSafely(): void {
  location.replace(QUERY);
}

/** Holds for one visit: a reload starts as usual. */
export function takeSafeStart(): boolean {
  if (location.search !== QUERY) return false;
  history.replaceState(null, '', location.pathname);
  return true;
}

/** The defaults, and what the player chooses from now on, which is stored as ever. */
export function withDefaults(stored: SettingsStore): SettingsStore {
  let settings: Settings = DEFAULT_SETTINGS;
  return {
    ...stored,
    current: () => settings,
    change(choices) {
      settings = { ...settings, ...choices };
      stored.change(choices);
    },
  };
}

import type { ModeId } from '../modes/modes';
import type { InstallState } from '../platform/install';
import type { Round } from '../play/round';
import type { Session } from '../play/session';
import type { Look } from '../render/board';
import type { Library } from '../storage/library';
import type { Settings } from '../storage/settings';

export type MenuTab = 'modes' | 'scores' | 'settings' | 'help';
/** What can lie on top of the menu. */
export type Sheet = { kind: 'options' };

export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  id: string;
  text: string;
  /**
   * `brief` goes by itself and `untilPlay` when a game starts. The others wait to be dismissed, and
   * `betweenGames` keeps out of sight while a game is under way.
   */
  stays: 'brief' | 'untilPlay' | 'untilDismissed' | 'betweenGames';
  action?: { label: string; run(): void };
}

/** All that the screens show. They are drawn anew from it whenever any of it changes. */
export interface Model {
  session: Session;
  settings: Settings;
  look: Look;
  library: Library;
  tab: MenuTab;
  sheets: Sheet[];
  notices: Notice[];
  install: InstallState;
  unfinished(mode: ModeId): Pick<Round['replay'], 'rules'> | undefined;
}

export interface Actions {
  openMenu(tab: MenuTab): void;
  openSheet(sheet: Sheet): void;
  /** Closes the dialog on top. */
  back(): void;
  /** Goes to a mode's unfinished game, or to a new one if there is none. */
  continueMode(mode: ModeId): void;
  /** The same, but an unfinished game under other options gives way. */
  playWithOptions(mode: ModeId): void;
  leave(): void;
  change(settings: Partial<Settings>): void;
  /** Renames the game that has just ended, and remembers the name. */
  rename(name: string): void;
  install(): void;
  dismiss(notice: string): void;
}

export interface ScreenProps {
  model: Model;
  actions: Actions;
}

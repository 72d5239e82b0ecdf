import type { JSX } from 'preact';
import type { Rules } from '../engine/rules';
import type { Game } from '../engine/state';
import type { Language } from '../i18n/language';
import type { Level } from '../modes/levels/level';
import type { ListedModeId, ModeId } from '../modes/modes';
import type { JoinFlow } from '../online/join';
import type { Room } from '../online/room';
import type { InstallState } from '../platform/install';
import type { Contestant } from '../play/contestant';
import type { Session } from '../play/session';
import type { Look } from '../render/board';
import type { CodeProblem } from '../replay/code';
import type { Replay } from '../replay/replay';
import type { ParsedBackup } from '../storage/backup/file';
import type { ImportPlan } from '../storage/backup/plan';
import type { Validated } from '../storage/backup/validation';
import type { Settings } from '../storage/settings';
import type { Store } from '../storage/store';

export type MenuTab = 'modes' | 'scores' | 'stats' | 'settings' | 'help';
/** What can lie on top of the menu, or of the board. */
export type Sheet =
  | { kind: 'options' }
  | { kind: 'game'; replay: Replay; name?: string }
  | { kind: 'watch'; replay: Replay; finaleFrom?: number }
  | { kind: 'bot' }
  | { kind: 'worlds' }
  | { kind: 'level'; number: number }
  | { kind: 'ownLevels' }
  | { kind: 'editor'; id: string }
  /** Drawn by the editor under it, which holds the level. */
  | { kind: 'levelSettings' }
  | { kind: 'import'; file: File }
  | { kind: 'keys' }
  | { kind: 'erase' }
  | { kind: 'versus' }
  | { kind: 'online' }
  | { kind: 'paste' }
  | { kind: 'copy'; text: string };

export interface Toast {
  /** A notice replaces an earlier one with the same id. */
  id: string;
  /** A function, so that it follows a change of language. */
  text(texts: Language): string;
  /**
   * `brief` goes by itself and `untilPlay` when a game starts. The others wait to be dismissed, and
   * `betweenGames` keeps out of sight while a game is under way.
   */
  stays: 'brief' | 'untilPlay' | 'untilDismissed' | 'betweenGames';
  action?: { label(texts: Language): string; run(): void };
}

/** A match, while it has the board and the controls. */
export interface Guest {
  session: Session;
  /** Several people steer on this device, each in their own way, so the d-pad goes. */
  isShared: boolean;
  /** In `versus`, the setting that it was set up from. */
  drivers?: string;
  /** For the HUD, which shows none in a lobby. */
  contestants(): Contestant[] | undefined;
  /** What lies beside the board while no round is running. */
  Panel(props: ScreenProps): JSX.Element | null;
  onLeave(): void;
}

export interface Online {
  joinFlow: JoinFlow;
  room(): Room | undefined;
  /** To that room, if another device can reach it. */
  inviteLink(): string | undefined;
}

/** All that the screens show. They are drawn anew from it whenever any of it changes. */
export interface Model {
  session: Session;
  guest: Guest | undefined;
  online: Online;
  settings: Settings;
  look: Look;
  store: Store;
  /** `null` when the sheets lie on the board, with no menu under them. */
  tab: MenuTab | null;
  sheets: Sheet[];
  notices: Toast[];
  install: InstallState;
  /** Today's date, counted from 1 January 1970. */
  day: number;
  streak: number;
  /** Those of the win that came with the level on the board, or 0. */
  stepsToBeat: number;
  /** The id of the player's own level, if that is what is on the board. */
  ownLevel: string | undefined;
  unfinished(mode: ModeId): Replay | undefined;
}

export interface Safekeeping {
  /** Hands the player a backup. */
  save(): Promise<void>;
  read(file: File): Promise<ParsedBackup | { problem: 'unreadable' }>;
  plan(validated: Validated): Promise<ImportPlan>;
  /** Resolves with whether all of it is stored. */
  carryOut(plan: ImportPlan): Promise<boolean>;
  /** Starts the game anew if it succeeds. */
  erase(): Promise<boolean>;
}

export interface Actions {
  openMenu(tab: MenuTab): void;
  openSheet(sheet: Sheet): void;
  /** Closes the dialog on top. */
  back(): void;
  /** Goes to a mode's unfinished game, or to a new one if there is none. */
  continueMode(mode: ListedModeId): void;
  /** The same, but an unfinished game under other options gives way. */
  playWithOptions(mode: ListedModeId): void;
  /** A match between the drivers in the settings. */
  playVersus(): void;
  playCampaign(level: number): void;
  skipLevel(number: number): void;
  playLevel(rules: Rules, stepsToBeat?: number): void;
  /** With no level, it deletes. */
  storeLevel(id: string, level: Level | undefined): void;
  race(rival: Replay): void;
  practise(replay: Replay, moment: Game): void;
  share(replay: Replay, last: Game): void;
  /** Opens a pasted link or code, or gives what is wrong with it. */
  openChallenge(text: string): CodeProblem | undefined;
  leave(): void;
  change(settings: Partial<Settings>): void;
  /** Renames the game that has just ended, and remembers the name. */
  rename(name: string): void;
  data: Safekeeping;
  install(): void;
  dismiss(notice: string): void;
}

export interface ScreenProps {
  model: Model;
  actions: Actions;
}

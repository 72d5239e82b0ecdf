import type { Installer } from '../platform/install';
import type { Round } from '../play/round';
import type { Session } from '../play/session';
import type { HostingSession } from '../play/sessions';
import type { SettingsStore } from '../storage/settings-store';
import type { Page } from '../ui/page';
import type { Steering } from './controls';
import type { Link } from './link';
import type { Chunks } from './loader';
import type { Stage } from './loop';

/** What the first load builds: enough to play. The rest of the app arrives later and attaches to it. */
export interface Core {
  page: Page;
  /** Emptied when the player chooses a game of their own. */
  link: Link;
  preferences: SettingsStore;
  /** Whatever is on the screen. */
  session: HostingSession;
  /** The games that are saved and ranked. It rests while a match has the screen. */
  solo: Session;
  stage: Stage;
  installer: Installer;
  /** Loads a later part of the app, and recovers if that fails. */
  chunks: Chunks;
  /** Games that have ended and wait for storage to load. */
  ended: Round[];
  /** Until it is there, the default keys steer. */
  steering?: Steering;
  /** At first it knows only plain games. */
  roundAfter(last: Round): Round;
}

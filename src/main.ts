import { readLink } from './app/address';
import { connectControls } from './app/controls';
import type { Core } from './app/core';
import { openingMode, plainRound } from './app/plain-round';
import { publish } from './app/public-interface';
import { createStage } from './app/stage';
import { DEFAULT_MODE, type ModeId } from './modes/modes';
import { watchInstall } from './platform/install';
import type { Round } from './play/round';
import { createSession } from './play/session';
import { readMirror, SAVE_PREFIX } from './storage/mirror';
import { createPreferences } from './storage/preferences';
import { DEFAULT_SETTINGS } from './storage/settings';
import { findPage } from './ui/page';

const loadRest = (): Promise<typeof import('./app/rest')> => import('./app/rest');

async function start(): Promise<void> {
  const page = findPage();
  const installer = watchInstall();
  const preferences = createPreferences();
  const link = readLink(location.search);
  const mode = openingMode(link, preferences.current());
  const plain = (id: ModeId): Round | undefined => plainRound(id, preferences.current(), link.seed);

  // An unfinished game, twists, items and levels need the rest of the app, which a returning player has cached.
  const save =
    link.seed === undefined ? (readMirror(SAVE_PREFIX + mode) as { code?: unknown } | undefined) : undefined;
  const opening = save?.code ? undefined : plain(mode);
  const early = opening ? undefined : await loadRest().catch(() => undefined);
  const first =
    opening ??
    early?.openingRound(mode, preferences.current(), link.seed, save) ??
    plainRound(DEFAULT_MODE, DEFAULT_SETTINGS);

  const session = createSession(first as Round, (last) => core.roundAfter(last));
  const stage = createStage(page, session, preferences, early?.scenery);
  const core: Core = {
    page,
    link,
    preferences,
    session,
    stage,
    installer,
    ended: [],
    roundAfter: (last) => plain(last.mode) ?? last,
  };
  session.listen((event) => event.type === 'ended' && core.ended.push(event.round));
  connectControls(core);

  // In a later task, so that nothing competes with the first picture.
  const rest = early ? Promise.resolve(early) : new Promise((resolve) => setTimeout(resolve)).then(loadRest);
  const attached = rest.then(({ attach }) => attach(core));
  publish(core, async () => (await attached).scores());
}

void start();

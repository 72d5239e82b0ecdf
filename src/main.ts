// First, so that it is listening before any other module runs.
import './app/error-handler';

import { connectControls } from './app/controls';
import type { Core } from './app/core';
import { guard } from './app/error-handler';
import { type Link, readLink } from './app/link';
import { createChunks } from './app/loader';
import { createStage } from './app/loop';
import { openingMatch, openingMode, plainRound } from './app/plain-round';
import { type PublicScore, publish } from './app/public-api';
import { takeSafeStart, withDefaults } from './app/safe-start';
import { handedOver, startHandover } from './features/saves/handover';
import { loadLanguage, wantedLanguage } from './i18n/load-language';
import { DEFAULT_MODE, type ModeId } from './modes/modes';
import { watchInstall } from './platform/install';
import { randomSeed } from './platform/random';
import type { Round } from './play/round';
import { createSession } from './play/session';
import { createHosting } from './play/sessions';
import { readLocal, SAVE_PREFIX } from './storage/local-copy';
import { DEFAULT_SETTINGS } from './storage/settings';
import { createSettingsStore } from './storage/settings-store';
import { needsLaterTheme } from './ui/appearance';
import { findPage } from './ui/page';

type Rest = typeof import('./app/deferred');

async function start(): Promise<void> {
  const page = findPage();
  const installer = watchInstall();
  const chunks = createChunks();
  const isSafeStart = takeSafeStart();
  const preferences = isSafeStart ? withDefaults(createSettingsStore()) : createSettingsStore();
  const loadRest = async (): Promise<Rest | undefined> => {
    const [rest, hasTexts] = await Promise.all([
      chunks.load(() => import('./app/deferred')),
      loadLanguage(preferences, chunks),
    ]);
    return hasTexts ? rest : undefined;
  };
  // A game with a seed neither resumes a save nor takes its place.
  const link: Link = isSafeStart ? { seed: randomSeed() } : readLink(location.search);
  const mode = openingMode(link, preferences.current());
  const plain = (id: ModeId): Round | undefined => plainRound(id, preferences.current(), link.seed);

  // An unfinished game, twists, items and levels need the rest of the app, which a returning player has cached.
  const save =
    link.seed === undefined ? (readLocal(SAVE_PREFIX + mode) as { code?: unknown } | undefined) : undefined;
  const opening = save?.code ? undefined : plain(mode);
  // So do the other themes, the map without which the yard's food cannot be found, and games that were handed over.
  // With keys or a scheme of the player's own, the very first input must be read their way.
  const { keys, scheme } = preferences.current();
  const waits =
    !opening ||
    openingMatch(link, preferences.current()) !== undefined ||
    keys !== '' ||
    scheme !== 'directions' ||
    needsLaterTheme(preferences.current()) ||
    mode === 'yard' ||
    handedOver().length > 0;
  const early = waits ? await loadRest() : undefined;
  if (!waits && wantedLanguage(preferences) !== 'en') await loadLanguage(preferences, chunks);
  const first =
    opening ??
    early?.openingRound(mode, preferences.current(), link.seed, save) ??
    plainRound(DEFAULT_MODE, DEFAULT_SETTINGS);

  const solo = createSession(first as Round, (last) => core.roundAfter(last));
  const session = createHosting(solo);
  guard(session);
  const handover = startHandover(solo);
  const stage = createStage(page, session, preferences, early?.scenery);
  const core: Core = {
    page,
    link,
    preferences,
    session,
    solo,
    stage,
    installer,
    chunks,
    ended: [],
    roundAfter: (last) => plain(last.mode) ?? (plainRound(DEFAULT_MODE, DEFAULT_SETTINGS) as Round),
  };
  solo.listen((event) => event.type === 'ended' && core.ended.push(event.round));
  connectControls(core);
  chunks.watch(session, handover.isKept);

  function attach(rest: Rest | undefined): (() => Promise<PublicScore[]>) | undefined {
    if (!rest) return void doWithoutMenus(core);
    const release = isSafeStart ? undefined : rest.takeOver(core, waits);
    const { scores, isStored } = rest.attach(core);
    handover.stop();
    void release?.(isStored);
    return scores;
  }

  // In a later task, so that nothing competes with the first picture.
  const rest = waits ? Promise.resolve(early) : new Promise((resolve) => setTimeout(resolve)).then(loadRest);
  const attached = rest.then(attach);
  publish(core, async () => (await attached)?.() ?? Promise.reject(new Error('Storage did not load')));
}

/** The menu's button says why there is no menu. */
function doWithoutMenus({ session, chunks }: Core): void {
  function leaveMenu(): void {
    if (session.screen() !== 'menu') return;
    session.closeMenu();
    chunks.explain();
  }
  session.listen(leaveMenu);
  leaveMenu();
}

void start();

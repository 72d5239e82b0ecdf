import { readLink } from './app/address';
import { connectControls } from './app/controls';
import type { Core } from './app/core';
import { publish } from './app/public-interface';
import { newRace, newRound } from './app/rounds';
import { createStage } from './app/stage';
import type { ModeId } from './modes/modes';
import { watchInstall } from './platform/install';
import type { Round } from './play/round';
import { createSession } from './play/session';
import { readMirror, SAVE_PREFIX } from './storage/mirror';
import { createPreferences } from './storage/preferences';
import { findPage } from './ui/page';

const loadRest = (): Promise<typeof import('./app/rest')> => import('./app/rest');

/** Only a returning player has a game to go back to, and for them the rest of the app is already cached. */
async function unfinishedRound(mode: ModeId): Promise<Round | undefined> {
  const save = readMirror(SAVE_PREFIX + mode) as { code?: unknown } | undefined;
  return save?.code
    ? loadRest().then(
        (rest) => rest.roundFrom(save),
        () => undefined,
      )
    : undefined;
}

async function start(): Promise<void> {
  const page = findPage();
  const installer = watchInstall();
  const preferences = createPreferences();
  const link = readLink(location.search);
  const mode = link.mode ?? preferences.current().mode;
  const next = (id: ModeId): Round => newRound(id, preferences.current(), link.seed);

  const unfinished = link.seed === undefined ? await unfinishedRound(mode) : undefined;
  const session = createSession(unfinished ?? next(mode), (last) =>
    last.ghost ? newRace(last.mode, last.ghost.replay) : next(last.mode),
  );
  const stage = createStage(page, session, preferences);
  const core: Core = { page, link, preferences, session, stage, installer, ended: [] };
  session.listen((event) => event.type === 'ended' && core.ended.push(event.round));
  connectControls(core);

  // In a later task, so that nothing competes with the first picture.
  const rest = new Promise((resolve) => setTimeout(resolve))
    .then(loadRest)
    .then(({ attach }) => attach(core));
  publish(core, async () => (await rest).scores());
}

void start();

import { startSteering } from '../features/controls/schemes';
import { startNarrator } from '../features/narration/narrator';
import { roundFrom } from '../features/saves/saved-round';
import { startFeedback } from '../features/sound/feedback';
import { startGuide } from '../features/tips/tips';
import type { ModeId } from '../modes/modes';
import { registerWorker } from '../platform/updates';
import type { Round } from '../play/round';
import { scenery } from '../render/scenery/scenery';
import type { Settings } from '../storage/settings';
import type { Core } from './core';
import { startKeeping } from './keeping';
import { followLanguage } from './language-change';
import { startMenus } from './menus';
import { newRound } from './new-round';
import { createNoticeboard } from './noticeboard';
import type { PublicScore } from './public-api';
import { startRewinding } from './rewinding';

export { takeOver } from '../features/saves/takeover';
export { scenery };

/** The game to open on, when the first load cannot make it by itself. */
export function openingRound(
  mode: ModeId,
  settings: Settings,
  seed: number | undefined,
  save: unknown,
): Round {
  return roundFrom(save) ?? newRound(mode, settings, seed);
}

/** Everything that the first frame can do without: storage, menus, sound and the service worker. */
export function attach(core: Core): { scores(): Promise<PublicScore[]>; isStored(): Promise<boolean> } {
  core.stage.useScenery(scenery);
  let refresh = (): void => {};
  const notices = createNoticeboard(() => refresh());
  const keeping = startKeeping(core, notices, () => refresh());
  refresh = startMenus(core, keeping, notices);
  startFeedback(core, keeping.store);
  startRewinding(core);
  startSteering(core);
  startGuide(core);
  startNarrator(core);
  followLanguage(core);

  const { problem } = core.link;
  if (problem)
    notices.post({
      id: 'link',
      text: (texts) => texts.notices[problem.kind](problem.value),
      stays: 'untilPlay',
    });
  void registerWorker({
    onOfflineReady: () =>
      notices.post({ id: 'offline', text: ({ updates }) => updates.offlineReady, stays: 'brief' }),
    onUpdate: (run) =>
      notices.post({
        id: 'update',
        text: ({ updates }) => updates.update,
        stays: 'betweenGames',
        action: { label: ({ updates }) => updates.updateButton, run },
      }),
  });

  return {
    isStored: () => keeping.ready.then(keeping.store.flush),
    async scores() {
      const { tables } = keeping.store;
      await Promise.all([keeping.ready, tables.load()]);
      return tables
        .entries()
        .flatMap(([, { mode, scores }]) => scores.map(({ name, score }) => ({ mode, name, score })));
    },
  };
}

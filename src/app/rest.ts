import { menuTexts } from '../i18n/menu-texts';
import { registerWorker } from '../platform/updates';
import type { Core } from './core';
import { startFeedback } from './feedback';
import { startKeeping } from './keeping';
import { startMenus } from './menus';
import { createNoticeboard } from './noticeboard';
import type { PublicScore } from './public-interface';
import { startRewinding } from './rewinding';

export { roundFrom } from './autosave';

/** Everything that the first frame can do without: storage, menus, sound and the service worker. */
export function attach(core: Core): { scores(): Promise<PublicScore[]> } {
  let refresh = (): void => {};
  const notices = createNoticeboard(() => refresh());
  const keeping = startKeeping(core, notices, () => refresh());
  refresh = startMenus(core, keeping, notices);
  startFeedback(core, keeping.library);
  startRewinding(core);

  const texts = menuTexts().notices;
  const { problem } = core.link;
  if (problem) notices.post({ id: 'link', text: texts[problem.kind](problem.value), stays: 'untilPlay' });
  void registerWorker({
    onOfflineReady: () => notices.post({ id: 'offline', text: texts.offlineReady, stays: 'brief' }),
    onUpdate: (run) =>
      notices.post({
        id: 'update',
        text: texts.update,
        stays: 'betweenGames',
        action: { label: texts.updateButton, run },
      }),
  });

  return {
    async scores() {
      const { tables } = keeping.library;
      await Promise.all([keeping.ready, tables.load()]);
      return tables
        .entries()
        .flatMap(([, { mode, scores }]) => scores.map(({ name, score }) => ({ mode, name, score })));
    },
  };
}

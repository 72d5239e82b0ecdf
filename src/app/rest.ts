import { rulesText } from '../engine/rules';
import { menuTexts } from '../i18n/menu-texts';
import { MODES, type ModeId } from '../modes/modes';
import { catchBack } from '../platform/back-button';
import { registerWorker } from '../platform/updates';
import { isUnderWay } from '../play/round';
import type { Actions, MenuTab, Notice, Sheet } from '../ui/model';
import { showScreens } from '../ui/screens';
import { forgetLink } from './address';
import { onSystemChange } from './appearance';
import { replayOf, roundFrom } from './autosave';
import type { Core } from './core';
import { startKeeping } from './keeping';
import type { PublicScore } from './public-interface';
import { newRound } from './rounds';
import { renameScore } from './scorekeeper';

export { roundFrom };

/** Everything that the first frame can do without: storage, menus and the service worker. */
export function attach(core: Core): { scores(): Promise<PublicScore[]> } {
  const { page, link, session, preferences, stage, installer } = core;
  let tab: MenuTab = 'modes';
  let sheets: Sheet[] = [];
  let notices: Notice[] = [];
  let hasLeftLink = false;
  let isRefreshDue = false;
  let shownScreen = session.screen();

  /** Once for all the changes of a task, and never for those in a running game. */
  function refresh(): void {
    if (isRefreshDue || (shownScreen === 'running' && session.screen() === 'running')) return;
    isRefreshDue = true;
    queueMicrotask(() => {
      isRefreshDue = false;
      shownScreen = session.screen();
      const model = {
        session,
        library,
        tab,
        sheets,
        notices,
        settings: preferences.current(),
        look: stage.look(),
        install: installer.state(),
        unfinished: (mode: ModeId) => replayOf(autosave.unfinished(mode)),
      };
      showScreens(page.screens, { model, actions });
    });
  }

  function dismiss(id: string): void {
    notices = notices.filter((notice) => notice.id !== id);
    refresh();
  }

  function notify(notice: Notice): void {
    dismiss(notice.id);
    notices.push(notice);
  }

  const { library, autosave } = startKeeping(core, { onChange: refresh, onNotice: notify, onStale: dismiss });

  function enterMode(mode: ModeId, mayResume: (rulesMatch: boolean) => boolean): void {
    const settings = preferences.current();
    const current = session.round();
    const isOwn = current.mode === mode && isUnderWay(current) && current.ranked;
    const unfinished = isOwn ? current : roundFrom(autosave.unfinished(mode));
    const matches = unfinished && rulesText(unfinished.game.rules) === rulesText(MODES[mode].rules(settings));
    link.mode = link.seed = undefined;
    hasLeftLink = true;
    sheets = [];
    session.load(unfinished ?? newRound(mode, settings));
    if (unfinished && !mayResume(matches === true)) session.giveUp();
    preferences.change({ mode });
    session.closeMenu();
    // The menu hands the focus back to its button, which would take the Space that is meant to start.
    queueMicrotask(() => document.activeElement === page.menuButton && page.menuButton.blur());
  }

  const actions: Actions = {
    openMenu(next) {
      tab = next;
      session.handle('menu');
      refresh();
    },
    openSheet(sheet) {
      sheets = [...sheets, sheet];
      refresh();
    },
    back() {
      if (sheets.length === 0) session.closeMenu();
      sheets = sheets.slice(0, -1);
      refresh();
    },
    continueMode: (mode) => enterMode(mode, () => true),
    playWithOptions: (mode) => enterMode(mode, (rulesMatch) => rulesMatch),
    leave() {
      session.giveUp();
      actions.openMenu('modes');
    },
    change(settings) {
      preferences.change(settings);
      const { mode, game } = session.round();
      const isOutdated = rulesText(MODES[mode].rules(preferences.current())) !== rulesText(game.rules);
      if (game.steps === 0 && isOutdated) session.load(newRound(mode, preferences.current(), link.seed));
    },
    rename(name) {
      preferences.change({ name });
      renameScore(library, session.round(), name);
    },
    install: installer.prompt,
    dismiss,
  };

  const guardBack = catchBack(() => {
    const screen = session.screen();
    if (screen === 'running') session.handle('interrupt');
    else if (screen === 'menu') actions.back();
    else return false;
    onScreen();
    return true;
  });

  function onScreen(): void {
    const screen = session.screen();
    if (hasLeftLink) forgetLink();
    if (screen === 'running' || screen === 'menu') guardBack();
    if (screen !== 'menu') tab = 'modes';
    if (screen === 'running' && shownScreen !== 'running')
      notices = notices.filter(({ stays }) => stays === 'untilDismissed');
    refresh();
  }

  session.listen(({ type }) => type === 'screen' && onScreen());
  preferences.listen(refresh);
  installer.listen(refresh);
  onSystemChange(refresh);
  onScreen();

  const texts = menuTexts().notices;
  if (link.problem)
    notify({ id: 'link', text: texts[link.problem.kind](link.problem.value), stays: 'untilPlay' });
  void registerWorker({
    onOfflineReady: () => notify({ id: 'offline', text: texts.offlineReady, stays: 'brief' }),
    onUpdate: (run) =>
      notify({
        id: 'update',
        text: texts.update,
        stays: 'untilDismissed',
        action: { label: texts.updateButton, run },
      }),
  });

  return {
    async scores() {
      await library.tables.load();
      return library.tables
        .entries()
        .flatMap(([, { mode, scores }]) => scores.map(({ name, score }) => ({ mode, name, score })));
    },
  };
}

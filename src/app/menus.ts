import type { ModeId } from '../modes/modes';
import { catchBack } from '../platform/back-button';
import type { Actions, MenuTab, Model, Sheet } from '../ui/model';
import { showScreens } from '../ui/screens';
import { onSystemChange } from './appearance';
import { replayOf } from './autosave';
import { startChoosing } from './choosing';
import type { Core } from './core';
import type { Keeping } from './keeping';
import type { Noticeboard } from './noticeboard';
import { renameScore } from './scorekeeper';

/** Holds which dialogs are open, and draws the screens. Returns a function that draws them anew. */
export function startMenus(core: Core, keeping: Keeping, notices: Noticeboard): () => void {
  const { page, session, preferences, stage, installer } = core;
  const { library, autosave } = keeping;
  const choosing = startChoosing(core, autosave);
  let tab: MenuTab = 'modes';
  let sheets: Sheet[] = [];
  let isRefreshDue = false;
  let shownScreen = '';

  function model(): Model {
    return {
      session,
      library,
      tab,
      sheets,
      notices: notices.all(),
      settings: preferences.current(),
      look: stage.look(),
      install: installer.state(),
      unfinished: (mode: ModeId) => replayOf(autosave.unfinished(mode)),
    };
  }

  /** Once for all the changes of a task, and never for those in a running game. */
  function refresh(): void {
    if (isRefreshDue || (shownScreen === 'running' && session.screen() === 'running')) return;
    isRefreshDue = true;
    queueMicrotask(() => {
      isRefreshDue = false;
      shownScreen = session.screen();
      showScreens(page.screens, { model: model(), actions });
    });
  }

  function leaveMenuToPlay(): void {
    session.closeMenu();
    // The menu hands the focus back to its button, which would take the Space that is meant to start.
    queueMicrotask(() => document.activeElement === page.menuButton && page.menuButton.blur());
  }

  const actions: Actions = {
    openMenu(next) {
      session.handle('menu');
      tab = next;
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
    continueMode(mode) {
      choosing.enter(mode);
      leaveMenuToPlay();
    },
    playWithOptions(mode) {
      choosing.enter(mode);
      choosing.applyOptions();
      leaveMenuToPlay();
    },
    leave() {
      session.giveUp();
      actions.openMenu('modes');
    },
    change(settings) {
      preferences.change(settings);
      if (session.round().game.steps === 0) choosing.applyOptions();
    },
    rename(name) {
      preferences.change({ name });
      renameScore(library, session.round(), name);
    },
    install: installer.prompt,
    dismiss: notices.dismiss,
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
    if (screen === 'running' || screen === 'menu') guardBack();
    if (screen === 'running') notices.clearForPlay();
    if (screen !== 'menu') {
      tab = 'modes';
      sheets = [];
    }
    refresh();
  }

  session.listen(({ type }) => type === 'screen' && onScreen());
  preferences.listen(refresh);
  installer.listen(refresh);
  onSystemChange(refresh);
  onScreen();
  return refresh;
}

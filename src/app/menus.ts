import { createSafekeeping } from '../features/backup/backup';
import { ownLevelOf, storeLevel } from '../features/editor/stored-levels';
import { startOnline } from '../features/rooms/rooms';
import { startSharing } from '../features/sharing/share';
import { versusGuest } from '../features/versus/versus-match';
import type { ModeId } from '../modes/modes';
import { catchBack } from '../platform/back-button';
import { today } from '../platform/calendar';
import { replayIn } from '../replay/code';
import { withOutcome } from '../storage/levels';
import { onSystemChange } from '../ui/appearance';
import type { Actions, Guest, MenuTab, Model, Sheet } from '../ui/model';
import type { Core } from './core';
import { dailyStreak, renameScore } from './game-ended';
import { startChoosing } from './games';
import { startGuests } from './guests';
import type { Keeping } from './keeping';
import type { Noticeboard } from './noticeboard';
import { openingMatch } from './plain-round';
import { showScreens } from './screens';

/** Holds which dialogs are open, and draws the screens. Returns a function that draws them anew. */
export function startMenus(core: Core, keeping: Keeping, notices: Noticeboard): () => void {
  const { page, session, preferences, stage, installer } = core;
  const { store, autosave } = keeping;
  const choosing = startChoosing(core, autosave);
  const sharing = startSharing(notices, (sheet) => actions.openSheet(sheet));
  const guests = startGuests(core);
  const online = startOnline(core, {
    guests,
    notices,
    play(guest) {
      choosing.leaveLink();
      leaveMenuToPlay(guest);
    },
    openSheet: () => actions.openSheet({ kind: 'online' }),
    refresh,
  });
  let tab: MenuTab | null = 'modes';
  let sheets: Sheet[] = [];
  let isRefreshDue = false;
  let stepsToBeat = 0;
  let shownScreen = '';

  function model(): Model {
    return {
      session,
      guest: guests.current(),
      online,
      store,
      tab,
      sheets,
      notices: notices.all(),
      settings: preferences.current(),
      look: stage.look(),
      install: installer.state(),
      ownLevel: ownLevelOf(store, session.round())?.[0],
      stepsToBeat,
      day: today().day,
      streak: dailyStreak(store),
      unfinished: (mode: ModeId) => replayIn(autosave.latest(mode)?.code),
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

  function leaveMenuToPlay(guest?: Guest): void {
    const inVersus = guest?.session.round().mode === 'versus';
    if (inVersus !== preferences.current().inVersus) preferences.change({ inVersus });
    guests.host(guest);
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
      const isOverBoard = session.screen() !== 'menu';
      session.handle('menu');
      if (isOverBoard) tab = null;
      sheets = [...sheets, sheet];
      refresh();
    },
    back() {
      if (sheets.length === (tab ? 0 : 1)) session.closeMenu();
      sheets = sheets.slice(0, -1);
      refresh();
    },
    continueMode(mode) {
      choosing.enter(mode);
      leaveMenuToPlay();
    },
    playWithOptions(mode) {
      choosing.enter(mode, true);
      choosing.applyOptions();
      leaveMenuToPlay();
    },
    playVersus() {
      choosing.leaveLink();
      const current = guests.current();
      // With the same drivers, the match on the board goes on.
      leaveMenuToPlay(current?.drivers === preferences.current().drivers ? current : versusGuest(core));
    },
    playCampaign(level) {
      preferences.change({ level });
      actions.playWithOptions('campaign');
    },
    skipLevel(number) {
      void store.campaign.change('', withOutcome(number, null));
      actions.playCampaign(number + 1);
    },
    playLevel(rules, steps = 0) {
      stepsToBeat = steps;
      choosing.playLevel(rules);
      leaveMenuToPlay();
    },
    storeLevel: (id, level) => void storeLevel(store, id, level),
    race(rival) {
      choosing.race(rival);
      leaveMenuToPlay();
    },
    practise(replay, moment) {
      choosing.practise(replay, moment);
      leaveMenuToPlay();
    },
    share(replay, game) {
      const isOwnDaily = game === session.round().game && game.rules.day !== undefined;
      void sharing.send(replay, game, isOwnDaily ? dailyStreak(store) : 0);
    },
    openChallenge: sharing.receive,
    leave() {
      const [id] = ownLevelOf(store, session.round()) ?? [];
      if (guests.current()) {
        choosing.leaveLink();
        leaveMenuToPlay();
      } else session.giveUp();
      if (id) actions.openSheet({ kind: 'editor', id });
      else actions.openMenu('modes');
    },
    change(settings) {
      preferences.change(settings);
      if (core.solo.round().game.steps === 0) choosing.applyOptions();
    },
    rename(name) {
      preferences.change({ name });
      renameScore(store, session.round(), name);
    },
    data: createSafekeeping(core, store, autosave, notices),
    install: installer.prompt,
    dismiss: notices.dismiss,
  };

  const guardBack = catchBack(() => {
    const screen = session.screen();
    if (screen === 'running') session.handle('interrupt');
    else if (screen === 'menu') actions.back();
    else return false;
    // A round in a room cannot pause.
    if (screen === 'running' && session.screen() === 'running') session.handle('menu');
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
  if (openingMatch(core.link, preferences.current()) === 'versus') leaveMenuToPlay(versusGuest(core));
  online.arrive();
  onScreen();
  return refresh;
}

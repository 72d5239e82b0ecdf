import { saveBackup } from '../features/backup/backup';
import { type Autosave, startAutosave } from '../features/saves/autosave';
import { catchUp } from '../features/saves/sync';
import { onReturn } from '../platform/lifecycle';
import { askForPersistence } from '../platform/persistence';
import type { StorageProblem } from '../storage/collection';
import { mergeSettings, type SettingsRecord } from '../storage/settings';
import { openStore, type Store } from '../storage/store';
import type { Core } from './core';
import { bestOf, fileGame } from './game-ended';
import type { Noticeboard } from './noticeboard';
import { openingMode } from './plain-round';
import { noteWhereabouts } from './whereabouts';

export interface Keeping {
  store: Store;
  autosave: Autosave;
  /** Resolves when what is stored has been read and the right game is on the board. */
  ready: Promise<void>;
}

/** Connects the game to storage: settings, scores and the unfinished game. */
export function startKeeping(core: Core, notices: Noticeboard, onChange: () => void): Keeping {
  const { solo: session, preferences, stage } = core;
  const told = new Set<StorageProblem>();
  const store = openStore({
    onChange() {
      // A running game changes only its save, twice a second.
      if (session.screen() !== 'running') showBest();
      onChange();
    },
    onTrouble(trouble) {
      if (told.has(trouble)) return;
      told.add(trouble);
      notices.post({
        id: trouble,
        text: (texts) => texts.notices.storage[trouble],
        stays: 'untilDismissed',
        action: { label: ({ data }) => data.save, run: () => void saveBackup(store, notices) },
      });
    },
  });
  const showBest = (): void => stage.showBest((round) => bestOf(store, round));

  const autosave = startAutosave(session, store.saves, {
    file: (round) => fileGame(store, round, preferences.current().name),
    onOccupied(insist) {
      const run = (): void => {
        insist();
        notices.dismiss('saveKept');
      };
      notices.post({
        id: 'saveKept',
        text: (texts) => texts.notices.saveKept,
        stays: 'untilPlay',
        action: { label: (texts) => texts.notices.saveInstead, run },
      });
    },
  });

  function fileEndedGames(): void {
    for (const round of core.ended.splice(0)) {
      autosave.close(round);
      if (round.game.meals > 0) askForPersistence();
      notices.dismiss('saveKept');
    }
  }

  function write(record: SettingsRecord | undefined): void {
    if (record) void store.settings.change('', (stored) => mergeSettings(stored, record));
  }

  async function loadSettings(): Promise<void> {
    await store.settings.load();
    const stored = store.settings.get('');
    if (stored) preferences.adopt(stored);
    if (preferences.record()?.changedAt !== stored?.changedAt) write(preferences.record());
  }

  function onScreen(): void {
    noteWhereabouts(core);
    // Whose level it is decides what its result offers.
    if (session.round().mode === 'custom' && session.screen() === 'running') void store.levels.load();
  }

  session.listen(({ type }) => {
    if (type === 'ended') fileEndedGames();
    if (type === 'screen') onScreen();
  });
  preferences.listen(write);
  onReturn(() => {
    const loaded = Promise.all(
      [store.tables, store.daily, store.campaign, store.saves].map((collection) => collection.load()),
    );
    void catchUp(core, autosave, loaded, () => session.round().mode);
  });

  void store.tables.load().then(showBest);
  void store.daily.load();
  void store.campaign.load();
  fileEndedGames();
  onScreen();
  const ready = catchUp(core, autosave, Promise.all([loadSettings(), autosave.ready]), () =>
    openingMode(core.link, preferences.current()),
  );
  return { store, autosave, ready };
}

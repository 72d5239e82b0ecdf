import { onReturn } from '../platform/lifecycle';
import { askForPersistence } from '../platform/persistence';
import { type Library, openLibrary } from '../storage/library';
import { mergeSettings, type SettingsRecord } from '../storage/settings';
import type { StorageTrouble } from '../storage/shelf';
import { type Autosave, startAutosave } from './autosave';
import { catchUp } from './catch-up';
import type { Core } from './core';
import type { Noticeboard } from './noticeboard';
import { openingMode } from './plain-round';
import { saveBackup } from './safekeeping';
import { bestOf, fileGame } from './scorekeeper';
import { noteWhereabouts } from './whereabouts';

export interface Keeping {
  library: Library;
  autosave: Autosave;
  /** Resolves when what is stored has been read and the right game is on the board. */
  ready: Promise<void>;
}

/** Connects the game to storage: settings, scores and the unfinished game. */
export function startKeeping(core: Core, notices: Noticeboard, onChange: () => void): Keeping {
  const { solo: session, preferences, stage } = core;
  const told = new Set<StorageTrouble>();
  const library = openLibrary({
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
        action: { label: ({ data }) => data.save, run: () => void saveBackup(library, notices) },
      });
    },
  });
  const showBest = (): void => stage.showBest((round) => bestOf(library, round));

  const autosave = startAutosave(session, library.saves, {
    file: (round) => fileGame(library, round, preferences.current().name),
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

  function store(record: SettingsRecord | undefined): void {
    if (record) void library.settings.change('', (stored) => mergeSettings(stored, record));
  }

  async function loadSettings(): Promise<void> {
    await library.settings.load();
    const stored = library.settings.get('');
    if (stored) preferences.adopt(stored);
    if (preferences.record()?.changedAt !== stored?.changedAt) store(preferences.record());
  }

  function onScreen(): void {
    noteWhereabouts(core);
    // Whose level it is decides what its result offers.
    if (session.round().mode === 'custom' && session.screen() === 'running') void library.levels.load();
  }

  session.listen(({ type }) => {
    if (type === 'ended') fileEndedGames();
    if (type === 'screen') onScreen();
  });
  preferences.listen(store);
  onReturn(() => {
    const loaded = Promise.all(
      [library.tables, library.daily, library.campaign, library.saves].map((shelf) => shelf.load()),
    );
    void catchUp(core, autosave, loaded, () => session.round().mode);
  });

  void library.tables.load().then(showBest);
  void library.daily.load();
  void library.campaign.load();
  fileEndedGames();
  onScreen();
  const ready = catchUp(core, autosave, Promise.all([loadSettings(), autosave.ready]), () =>
    openingMode(core.link, preferences.current()),
  );
  return { library, autosave, ready };
}

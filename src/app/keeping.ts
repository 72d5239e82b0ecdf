import { menuTexts } from '../i18n/menu-texts';
import { onReturn } from '../platform/lifecycle';
import type { Round } from '../play/round';
import { type Library, openLibrary } from '../storage/library';
import { mergeSettings, type SettingsRecord } from '../storage/settings';
import type { StorageTrouble } from '../storage/shelf';
import { type Autosave, startAutosave } from './autosave';
import { catchUp } from './catch-up';
import type { Core } from './core';
import type { Noticeboard } from './noticeboard';
import { openingMode } from './plain-round';
import { levelAfter } from './rounds';
import { bestOf, fileGame } from './scorekeeper';

export interface Keeping {
  library: Library;
  autosave: Autosave;
  /** Resolves when what is stored has been read and the right game is on the board. */
  ready: Promise<void>;
}

/** Connects the game to storage: settings, scores and the unfinished game. */
export function startKeeping(core: Core, notices: Noticeboard, onChange: () => void): Keeping {
  const { session, preferences, stage } = core;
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
      notices.post({ id: trouble, text: menuTexts().notices.storage[trouble], stays: 'untilDismissed' });
    },
  });
  const showBest = (): void => stage.showBest((round) => bestOf(library, round));
  const file = (round: Round): void => fileGame(library, round, preferences.current().name);

  const autosave = startAutosave(session, library.saves, {
    onDisplaced: file,
    onOccupied(insist) {
      const { saveKept, saveInstead } = menuTexts().notices;
      const run = (): void => {
        insist();
        notices.dismiss('saveKept');
      };
      notices.post({
        id: 'saveKept',
        text: saveKept,
        stays: 'untilPlay',
        action: { label: saveInstead, run },
      });
    },
  });

  function fileEndedGames(): void {
    for (const round of core.ended.splice(0)) {
      file(round);
      autosave.close(round);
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

  function noteLastMode(): void {
    const { mode, kind } = session.round();
    const settings = preferences.current();
    if (session.screen() === 'running' && mode !== 'custom' && mode !== settings.mode)
      preferences.change({ mode });
    const inCustom = mode === 'custom' && ['running', 'paused'].includes(session.boardScreen());
    if (inCustom !== settings.inCustom) preferences.change({ inCustom });
    if (mode === 'custom' && session.screen() === 'running') void library.levels.load();
    if (mode !== 'campaign' || kind !== 'own' || session.screen() === 'menu') return;
    // Only play moves the campaign on: a board that merely opened may be older than what is stored.
    const level = levelAfter(session.round());
    if (session.screen() !== 'ready' && level !== settings.level) preferences.change({ level });
  }

  session.listen(({ type }) => {
    if (type === 'ended') fileEndedGames();
    if (type === 'screen') noteLastMode();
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
  noteLastMode();
  const ready = catchUp(core, autosave, Promise.all([loadSettings(), autosave.ready]), () =>
    openingMode(core.link, preferences.current()),
  );
  return { library, autosave, ready };
}

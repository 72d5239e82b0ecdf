import { rulesText } from '../engine/rules';
import { menuTexts } from '../i18n/menu-texts';
import { MODES, type ModeId } from '../modes/modes';
import { onReturn } from '../platform/lifecycle';
import { isUnderWay, type Round } from '../play/round';
import { type Library, openLibrary } from '../storage/library';
import { mergeSettings, type SettingsRecord } from '../storage/settings';
import type { StorageTrouble } from '../storage/shelf';
import type { Notice } from '../ui/model';
import { type Autosave, roundFrom, startAutosave } from './autosave';
import type { Core } from './core';
import { newRound } from './rounds';
import { bestOf, fileScore } from './scorekeeper';

export interface KeepingListener {
  onChange(): void;
  onNotice(notice: Notice): void;
  onStale(notice: string): void;
}

export interface Keeping {
  library: Library;
  autosave: Autosave;
}

/** Connects the game to storage: settings, scores and the unfinished game. */
export function startKeeping(core: Core, listener: KeepingListener): Keeping {
  const { session, preferences, stage } = core;
  const told = new Set<StorageTrouble>();
  const library = openLibrary({
    onChange() {
      stage.showBest((round) => bestOf(library, round));
      listener.onChange();
    },
    onTrouble(trouble) {
      if (told.has(trouble)) return;
      told.add(trouble);
      listener.onNotice({ id: trouble, text: menuTexts().notices.storage[trouble], stays: 'untilDismissed' });
    },
  });
  const file = (round: Round): void => fileScore(library, round, preferences.current().name);

  const autosave = startAutosave(session, library.saves, {
    onDisplaced: file,
    onOccupied(insist) {
      const { saveKept, saveInstead } = menuTexts().notices;
      const run = (): void => {
        insist();
        listener.onStale('saveKept');
      };
      listener.onNotice({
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
      listener.onStale('saveKept');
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
    const { mode } = session.round();
    if (session.screen() === 'running' && mode !== preferences.current().mode) preferences.change({ mode });
  }

  session.listen(({ type }) => {
    if (type === 'ended') fileEndedGames();
    if (type === 'screen') noteLastMode();
  });
  preferences.listen(store);
  onReturn(() => void library.tables.load());

  void library.tables.load();
  fileEndedGames();
  noteLastMode();
  correctOpening(core, autosave, Promise.all([loadSettings(), autosave.ready]));
  return { library, autosave };
}

/** The game opened from the mirror, which may be stale or gone. Unless play has begun, the stored data wins. */
function correctOpening(
  { session, preferences, link }: Core,
  autosave: Autosave,
  loaded: Promise<unknown>,
): void {
  const opened = session.round();
  const { steps } = opened.game;
  void loaded.then(() => {
    const screen = session.boardScreen();
    if (
      session.round() !== opened ||
      opened.game.steps !== steps ||
      (screen !== 'ready' && screen !== 'paused')
    )
      return;
    const mode: ModeId = link.mode ?? preferences.current().mode;
    const saved = link.seed === undefined ? roundFrom(autosave.unfinished(mode)) : undefined;
    if (saved) {
      if (saved.id !== opened.id || saved.game.steps > steps) session.load(saved);
      return;
    }
    const rules = MODES[mode].rules(preferences.current());
    const isRight = mode === opened.mode && rulesText(rules) === rulesText(opened.game.rules);
    const hasEndedSince = isUnderWay(opened) && link.seed === undefined;
    if (hasEndedSince || (!isRight && steps === 0))
      session.load(newRound(mode, preferences.current(), link.seed));
  });
}

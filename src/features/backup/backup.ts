import type { Core } from '../../app/core';
import { hasTodaysRules, roundAfter } from '../../app/new-round';
import type { Noticeboard } from '../../app/noticeboard';
import { today } from '../../platform/calendar';
import { downloadText, readBytes } from '../../platform/files';
import { signalBetweenTabs } from '../../platform/other-tabs';
import { askForPersistence } from '../../platform/persistence';
import { isUnderWay } from '../../play/round';
import { MOST_BACKUP_BYTES, makeBackup, parseBackup } from '../../storage/backup/file';
import { planImport } from '../../storage/backup/plan';
import type { Store } from '../../storage/store';
import type { Safekeeping } from '../../ui/model';
import type { Autosave } from '../saves/autosave';
import { roundFrom } from '../saves/saved-round';

const DAY_MS = 86_400_000;

export async function saveBackup(store: Store, notices: Noticeboard): Promise<void> {
  const { records, isWhole } = await store.collect();
  const { day, at } = today();
  const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
  downloadText(`snake-backup-${date}`, 'json', makeBackup(records, at));
  if (!isWhole) notices.post({ id: 'backup', text: ({ data }) => data.onlyThisVisit, stays: 'untilPlay' });
}

/** Backups, and erasing everything. */
export function createSafekeeping(
  { solo: session, preferences }: Core,
  store: Store,
  autosave: Autosave,
  notices: Noticeboard,
): Safekeeping {
  /** A new game on the board would take the place of the unfinished one that has just come. */
  function showImportedGame(): void {
    const shown = session.round();
    const saved = roundFrom(autosave.latest(shown.mode));
    const isFurther = saved?.id === shown.id && saved.game.steps > shown.game.steps;
    if (shown.kind !== 'own') return;
    if (saved && (isFurther || !isUnderWay(shown))) session.load(saved);
    // The imported settings may describe another game, such as a slower one.
    else if (shown.game.steps === 0 && !hasTodaysRules(shown, preferences.current()))
      session.load(roundAfter(shown, preferences.current()));
  }

  const announceErasure = signalBetweenTabs('erased', () => {
    store.seal();
    location.reload();
  });

  return {
    save: () => saveBackup(store, notices),
    async read(file) {
      if (file.size > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
      return readBytes(file, MOST_BACKUP_BYTES).then(parseBackup, () => ({ problem: 'unreadable' }));
    },
    async plan(validated) {
      await store.loadAll();
      return planImport(store, validated);
    },
    async carryOut(plan) {
      const stored = plan.carryOut();
      if (plan.added.settings > 0) preferences.change(plan.settings);
      showImportedGame();
      askForPersistence();
      return stored;
    },
    async erase() {
      const isErased = await store.erase();
      if (isErased) {
        announceErasure();
        location.reload();
      }
      return isErased;
    },
  };
}

import { readBytes } from '../../platform/files';
import { askForPersistence } from '../../platform/persistence';
import { isUnderWay } from '../../play/round';
import { MOST_BACKUP_BYTES, type ParsedBackup, parseBackup } from '../../storage/backup/file';
import type { ImportPlan } from '../../storage/backup/plan';
import { hasCurrentRules, roundAfter } from '../launcher/new-round';
import { roundFrom } from '../saves/saved-round';
import type { Needs } from '../services';

export async function readBackup(file: File): Promise<ParsedBackup | { problem: 'unreadable' }> {
  if (file.size > MOST_BACKUP_BYTES) return { problem: 'tooLarge' };
  return readBytes(file, MOST_BACKUP_BYTES).then(parseBackup, () => ({ problem: 'unreadable' }));
}

/** Resolves with whether all of it is stored. */
export function importBackup(
  { store, settings, sessions: { solo } }: Needs<'store' | 'settings' | 'sessions'>,
  plan: ImportPlan,
): Promise<boolean> {
  const stored = plan.carryOut();
  if (plan.added.settings > 0) settings.change(plan.settings);
  askForPersistence();

  const shown = solo.round();
  if (shown.kind !== 'own') return stored;
  const saved = roundFrom(store.saves.get(shown.mode));
  const isFurther = saved?.id === shown.id && saved.game.steps > shown.game.steps;
  // A new game on the board would take the place of the unfinished one that has just come.
  if (saved && (isFurther || !isUnderWay(shown))) solo.load(saved);
  // The imported settings may name another level of the campaign.
  else if (shown.game.steps === 0 && !hasCurrentRules(shown, settings.current()))
    solo.load(roundAfter(shown, settings.current()));
  return stored;
}

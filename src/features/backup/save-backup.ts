import { today } from '../../platform/calendar';
import { saveFile, textFile } from '../../platform/files';
import { makeBackup } from '../../storage/backup/file';
import type { Store } from '../../storage/store';
import { runLongTask } from '../../ui/long-task';
import { dismissToast, showToast } from '../../ui/toasts';

const DAY_MS = 86_400_000;

/** Undefined if the player cancels it. */
export async function backupFile(store: Store): Promise<File | undefined> {
  const { records, isWhole } = await store.collect();
  const { day, at } = today();
  const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
  if (!isWhole) showToast({ id: 'backup', text: ({ data }) => data.onlyThisVisit, stays: 'untilPlay' });
  return new Promise((resolve) =>
    runLongTask(
      makeBackup(records, at),
      ({ data }) => data.saving,
      (text) => resolve(textFile(`snake-backup-${date}`, 'json', text)),
      () => resolve(undefined),
    ),
  );
}

async function saveAndTell(file: File, isRetry: boolean): Promise<void> {
  const outcome = await saveFile(file, { isRetry });
  if (outcome === 'shared') return dismissToast('file');
  showToast({
    id: 'file',
    text: ({ data }) => data.fileOutcomes[outcome],
    stays: 'untilPlay',
    ...(outcome === 'needsPress' && {
      action: { label: ({ data }) => data.save, run: () => void saveAndTell(file, true) },
    }),
  });
}

/** For a toast's button. In a dialog, `BackupButton` tells the outcome in place. */
export async function saveBackup(store: Store): Promise<void> {
  const file = await backupFile(store);
  if (file) await saveAndTell(file, false);
}

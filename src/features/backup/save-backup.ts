import { today } from '../../platform/calendar';
import { downloadText } from '../../platform/files';
import { makeBackup } from '../../storage/backup/file';
import type { Store } from '../../storage/store';
import { runLongTask } from '../../ui/long-task';
import { showToast } from '../../ui/toasts';

const DAY_MS = 86_400_000;

export async function saveBackup(store: Store): Promise<void> {
  const { records, isWhole } = await store.collect();
  const { day, at } = today();
  const date = new Date(day * DAY_MS).toISOString().slice(0, 10);
  runLongTask(
    makeBackup(records, at),
    ({ data }) => data.saving,
    (text) => downloadText(`snake-backup-${date}`, 'json', text),
  );
  if (!isWhole) showToast({ id: 'backup', text: ({ data }) => data.onlyThisVisit, stays: 'untilPlay' });
}

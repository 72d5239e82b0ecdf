import { useLayoutEffect, useState } from 'preact/hooks';
import { readBytes } from '../../platform/files';
import { runInSlices } from '../../platform/time-slicing';
import type { Work } from '../../replay/work';
import { type BackupProblem, MOST_BACKUP_BYTES, parseBackup } from '../../storage/backup/file';
import { type ImportPlan, planImport } from '../../storage/backup/plan';
import { validate } from '../../storage/backup/validation';
import type { Store } from '../../storage/store';

export type Reading =
  | { share: number }
  | { problem: BackupProblem | 'unreadable' }
  | { plan: ImportPlan; madeAt: number | undefined };

function* check(store: Store, bytes: Uint8Array): Work<Reading> {
  const parsed = yield* parseBackup(bytes);
  if ('problem' in parsed) return parsed;
  return { plan: yield* planImport(store, yield* validate(parsed.records)), madeAt: parsed.madeAt };
}

/** Reads and checks a backup for as long as its dialog is open. */
export function useImport(store: Store, file: File): Reading {
  const [reading, setReading] = useState<Reading>({ share: 0 });
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    let isWanted = true;
    if (file.size > MOST_BACKUP_BYTES) return setReading({ problem: 'tooLarge' });
    Promise.all([readBytes(file, MOST_BACKUP_BYTES), store.loadAll()]).then(
      ([bytes]) => {
        if (isWanted) stop = runInSlices(check(store, bytes), setReading, (share) => setReading({ share }));
      },
      () => setReading({ problem: 'unreadable' }),
    );
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [file]);
  return reading;
}

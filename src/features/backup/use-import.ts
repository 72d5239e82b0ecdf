import { useLayoutEffect, useState } from 'preact/hooks';
import { runInSlices } from '../../platform/time-slicing';
import type { BackupProblem } from '../../storage/backup/file';
import { type ImportPlan, planImport } from '../../storage/backup/plan';
import { validate } from '../../storage/backup/validation';
import type { Store } from '../../storage/store';
import { readBackup } from './import-backup';

export type Reading =
  | { share: number }
  | { problem: BackupProblem | 'unreadable' }
  | { plan: ImportPlan; madeAt: number | undefined };

/** Reads and checks a backup for as long as its dialog is open. */
export function useImport(store: Store, file: File): Reading {
  const [reading, setReading] = useState<Reading>({ share: 0 });
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    let isWanted = true;
    void readBackup(file).then((parsed) => {
      if (!isWanted) return;
      if ('problem' in parsed) return setReading(parsed);
      stop = runInSlices(
        validate(parsed.records, (share) => setReading({ share })),
        (validated) =>
          void store
            .loadAll()
            .then(() => setReading({ plan: planImport(store, validated), madeAt: parsed.madeAt })),
      );
    });
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [file]);
  return reading;
}

import { useLayoutEffect, useState } from 'preact/hooks';
import { runInSlices } from '../../platform/time-slicing';
import type { BackupProblem } from '../../storage/backup/file';
import type { ImportPlan } from '../../storage/backup/plan';
import { validate } from '../../storage/backup/validation';
import type { Safekeeping } from '../../ui/model';

export type Reading =
  | { share: number }
  | { problem: BackupProblem | 'unreadable' }
  | { plan: ImportPlan; madeAt: number | undefined };

/** Reads and checks a backup for as long as its sheet is open. */
export function useImport(data: Safekeeping, file: File): Reading {
  const [reading, setReading] = useState<Reading>({ share: 0 });
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    let isWanted = true;
    void data.read(file).then((parsed) => {
      if (!isWanted) return;
      if ('problem' in parsed) return setReading(parsed);
      stop = runInSlices(
        validate(parsed.records, (share) => setReading({ share })),
        (validated) => void data.plan(validated).then((plan) => setReading({ plan, madeAt: parsed.madeAt })),
      );
    });
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [file]);
  return reading;
}

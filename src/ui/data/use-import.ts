import { useLayoutEffect, useState } from 'preact/hooks';
import { runInSlices } from '../../platform/slices';
import type { BackupProblem } from '../../storage/backup/file';
import type { Plan } from '../../storage/backup/plan';
import { sift } from '../../storage/backup/sifting';
import type { Safekeeping } from '../model';

export type Reading =
  { share: number } | { problem: BackupProblem | 'unreadable' } | { plan: Plan; madeAt: number | undefined };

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
        sift(parsed.records, (share) => setReading({ share })),
        (sifted) => void data.plan(sifted).then((plan) => setReading({ plan, madeAt: parsed.madeAt })),
      );
    });
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [file]);
  return reading;
}

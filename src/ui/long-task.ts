import { signal } from '@preact/signals';
import type { Language } from '../i18n/language';
import { runInSlices } from '../platform/time-slicing';
import type { Work } from '../replay/work';
import { dismissToast, showToast, type Toast } from './toasts';

export interface LongTask {
  isRunning(): boolean;
  cancel(): void;
}

/** About a tenth of a second. A toast for less would only flash. */
const SLICES_UNSEEN = 10;

let started = 0;

/** Short work is done before this returns. Longer work goes on in slices, under a toast with progress and Cancel. */
export function runLongTask<Result>(
  work: Work<Result>,
  text: Toast['text'],
  onDone: (result: Result) => void,
  onCancel?: () => void,
): LongTask {
  const id = `task ${++started}`;
  const progress = signal(0);
  let isRunning = true;
  let slices = 0;

  function end(): void {
    isRunning = false;
    if (slices >= SLICES_UNSEEN) dismissToast(id);
  }

  function cancel(): void {
    stop();
    end();
    onCancel?.();
  }

  const stop = runInSlices(
    work,
    (result) => {
      end();
      onDone(result);
    },
    (share) => {
      progress.value = share;
      const action = { label: (texts: Language) => texts.cancel, run: cancel };
      if (++slices === SLICES_UNSEEN) showToast({ id, text, progress, action, stays: 'untilDismissed' });
    },
  );
  return { isRunning: () => isRunning, cancel };
}

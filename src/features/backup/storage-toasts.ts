import type { Store } from '../../storage/store';
import { dismissToast, showToast } from '../../ui/toasts';
import { saveBackup } from './save-backup';

/** Shows each of the store's problems once, for as long as it lasts, and offers a backup. */
export function showStorageProblems(store: Store): void {
  let shown = store.problems.value.slice(0, 0);
  store.problems.subscribe((problems) => {
    for (const problem of shown.filter((each) => !problems.includes(each))) dismissToast(problem);
    for (const problem of problems.filter((each) => !shown.includes(each)))
      showToast({
        id: problem,
        text: ({ notices }) => notices.storage[problem],
        stays: 'untilDismissed',
        action: { label: ({ data }) => data.save, run: () => void saveBackup(store) },
      });
    shown = [...problems];
  });
}

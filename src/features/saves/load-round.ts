import type { Round } from '../../play/round';
import type { Session } from '../../play/session';
import type { Work } from '../../replay/work';
import { type LongTask, runLongTask } from '../../ui/long-task';

let latest: LongTask | undefined;

export function isLoadingRound(): boolean {
  return latest?.isRunning() === true;
}

export function cancelLoadingRound(): void {
  latest?.cancel();
}

/**
 * Plays a recorded game up to where it goes on. A short one is handed over before this returns. A long one takes
 * a while, and is called off if the player starts the game on the board or chooses another.
 */
export function loadRound(
  solo: Session,
  work: Work<Round | undefined>,
  onLoaded: (round: Round | undefined) => void,
): void {
  cancelLoadingRound();
  const task = runLongTask(work, ({ notices }) => notices.resuming, onLoaded);
  if (!task.isRunning()) return;
  latest = task;
  // The caller may first put a game on the board to stand in.
  queueMicrotask(() => {
    const stopListening = solo.listen(({ type }) => {
      if (type === 'board' || solo.screen() === 'running') task.cancel();
      if (!task.isRunning()) stopListening();
    });
  });
}

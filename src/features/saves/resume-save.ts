import type { ModeId } from '../../modes/modes';
import type { Round } from '../../play/round';
import type { Session } from '../../play/session';
import type { Store } from '../../storage/store';
import { loadRound } from './load-round';
import { savedRound } from './saved-round';

const postponedIds = new Set<string>();

/** Whether the player wanted this saved game, and it has not reached the board. No new game may take its slot. */
export function isPostponed(id: string): boolean {
  return postponedIds.has(id);
}

/**
 * The mode's unfinished game, if it is short enough to be there at once. For a long one this gives nothing, and
 * `onLate` gets it when it has loaded, by default to put it on the board.
 */
export function resumeSave(
  solo: Session,
  store: Store,
  mode: ModeId,
  onLate: (round: Round) => void = solo.load,
): Round | undefined {
  const save = store.saves.get(mode);
  if (!save?.code) return undefined;
  const { id, code } = save;
  let isLate = false;
  let atOnce: Round | undefined;

  async function arrive(round: Round | undefined): Promise<void> {
    const shown = solo.round();
    const { steps } = shown.game;
    // It may have been an old copy: only IndexedDB knows how far a game ran before its page was killed.
    await store.saves.load();
    if (solo.round() !== shown || shown.game.steps !== steps || solo.screen() === 'running') return;
    postponedIds.delete(id);
    const latest = store.saves.get(mode)?.code === code ? round : resumeSave(solo, store, mode, onLate);
    if (latest) onLate(latest);
  }

  postponedIds.add(id);
  loadRound(solo, savedRound(save), (round) => {
    if (isLate) return void arrive(round);
    postponedIds.delete(id);
    atOnce = round;
  });
  isLate = true;
  return atOnce;
}

import { resumeRound, stepsBefore } from '../../play/resume';
import type { Session } from '../../play/session';
import { isLoadingRound, loadRound } from '../saves/load-round';

const REWIND_MS = 800;

/** Each press takes a forgiving game back a little, and the snake waits there. */
export function startRewind(session: Session): void {
  session.listen(({ type }) => {
    if (type !== 'rewindWanted' || isLoadingRound()) return;
    const round = session.round();
    const work = resumeRound(
      round.id,
      round.kind,
      round.replay,
      stepsBefore(round, REWIND_MS),
      round.ghost?.replay,
    );
    loadRound(
      session,
      work,
      (earlier) => earlier && session.load({ ...earlier, levelId: round.levelId }, 'ready'),
    );
    if (isLoadingRound()) session.handle('interrupt');
  });
}

import { resumeRound, stepsBefore } from '../../play/resume';
import type { Session } from '../../play/session';

const REWIND_MS = 800;

/** Each press takes a forgiving game back a little, and the snake waits there. */
export function startRewind(session: Session): void {
  session.listen(({ type }) => {
    if (type !== 'rewindWanted') return;
    const round = session.round();
    const earlier = resumeRound(
      round.id,
      round.kind,
      round.replay,
      stepsBefore(round, REWIND_MS),
      round.ghost?.replay,
    );
    if (earlier) session.load(earlier, 'ready');
  });
}

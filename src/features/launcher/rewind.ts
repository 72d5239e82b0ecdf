import { resumeRound, stepsBefore } from '../play/resume';
import type { Core } from './core';

const REWIND_MS = 800;

/** Each press takes a forgiving game back a little, and the snake waits there. */
export function startRewinding({ solo: session }: Core): void {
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

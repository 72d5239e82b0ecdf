import { resumeWhole } from '../../play/resume';
import { isUnderWay, type Round } from '../../play/round';
import { replayIn } from '../../replay/code';
import { SAVES } from '../../storage/saves';

/** The game in a save, if it can be read and is still under way. */
export function roundFrom(save: unknown): Round | undefined {
  if (!SAVES.accepts(save)) return undefined;
  const replay = replayIn(save.code);
  const round = replay && resumeWhole(save, replay, replayIn(save.rival));
  return round && isUnderWay(round) ? round : undefined;
}

import { resumeWhole } from '../../play/resume';
import { isUnderWay, type Round } from '../../play/round';
import { replayIn } from '../../replay/code';
import type { Save } from '../../storage/records/saves';

/** The game in a save, if it is still under way. */
export function roundFrom(save: Save | undefined): Round | undefined {
  const replay = replayIn(save?.code);
  const round = save && replay && resumeWhole(save, replay, replayIn(save.rival));
  return round && isUnderWay(round) ? round : undefined;
}

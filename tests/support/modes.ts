import { LISTED_MODE_IDS, MODES } from '../../src/modes/modes';

/** The modes that need no level. */
export const MODE_IDS = LISTED_MODE_IDS.filter((mode) => !MODES[mode].load);

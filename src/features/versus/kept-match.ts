import { readTabValue, writeTabValue } from '../../platform/tab-storage';
import { decodeMatch, encodeMatch } from '../../play/saved-match';
import type { VersusState } from '../../play/versus';

const NAME = 'versus';

/** The match that this tab has begun and not finished with. */
export function readKeptMatch(): VersusState | undefined {
  return decodeMatch(readTabValue(NAME));
}

export function keepMatch(state: VersusState | undefined): void {
  const hasBegun = state && (state.round > 1 || state.steps.length > 0);
  writeTabValue(NAME, hasBegun ? encodeMatch(state) : undefined);
}

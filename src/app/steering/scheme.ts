import type { Settings } from '../../storage/settings';
import type { Core } from '../core';

/** The scheme in force. People who share a device each have four directions, whatever its owner has chosen. */
export function schemeOf({ session, preferences }: Core): Settings['scheme'] {
  const { mode, game } = session.round();
  const isShared = mode === 'versus' && game.rules.starts.filter(({ isBot }) => !isBot).length > 1;
  return isShared ? 'directions' : preferences.current().scheme;
}

import * as v from 'valibot';
import type { ServerProblem } from './problems';
import { HEALTH, type Health, PROTOCOL_VERSION } from './protocol';

const TIMEOUT_MS = 8000;

/** Checks that there is a room server at this address, and that it accepts this page. */
export async function askHealth(server: string): Promise<Health | ServerProblem> {
  const response = await fetch(`${server}health`, {
    cache: 'no-store',
    credentials: 'omit',
    signal: AbortSignal.timeout?.(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response) return navigator.onLine ? 'unreachable' : 'offline';
  const health: unknown = await response.json().catch(() => undefined);
  // A proxy answers 502 for a server that is down.
  if (!v.is(HEALTH, health)) return response.status >= 500 ? 'unreachable' : 'notRoomServer';
  if (health.protocol !== PROTOCOL_VERSION) return 'otherProtocol';
  if (health.allowsOrigin === false) return 'otherOrigin';
  return health.status === 'closing' ? 'closing' : health;
}

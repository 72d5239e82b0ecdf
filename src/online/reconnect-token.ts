import * as v from 'valibot';

const STORAGE_KEY = 'snake.room';

const RECONNECT_TOKEN = v.object({
  version: v.literal(1),
  server: v.pipe(v.string(), v.regex(/^https?:\/\//), v.url()),
  code: v.string(),
  token: v.string(),
  watch: v.boolean(),
});

/** Kept in sessionStorage, so that this tab can reconnect to its seat after a reload. */
export type ReconnectToken = v.InferOutput<typeof RECONNECT_TOKEN>;

export function readReconnectToken(): ReconnectToken | undefined {
  try {
    return v.parse(RECONNECT_TOKEN, JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    return undefined;
  }
}

export function keepReconnectToken(token: ReconnectToken | undefined): void {
  try {
    if (token) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(token));
    else sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // Without storage the game still works, but a reload loses the seat.
  }
}

import * as v from 'valibot';

const TICKET_KEY = 'snake.room';

const TICKET = v.object({
  version: v.literal(1),
  server: v.pipe(v.string(), v.regex(/^https?:\/\//), v.url()),
  code: v.string(),
  token: v.string(),
  watch: v.boolean(),
});

/** What takes this tab back to its seat after a reload. */
export type ReconnectToken = v.InferOutput<typeof TICKET>;

export function readReconnectToken(): ReconnectToken | undefined {
  try {
    return v.parse(TICKET, JSON.parse(sessionStorage.getItem(TICKET_KEY) ?? ''));
  } catch {
    return undefined;
  }
}

export function keepReconnectToken(ticket: ReconnectToken | undefined): void {
  try {
    if (ticket) sessionStorage.setItem(TICKET_KEY, JSON.stringify(ticket));
    else sessionStorage.removeItem(TICKET_KEY);
  } catch {
    // Where storage is refused, only a reload costs the seat.
  }
}

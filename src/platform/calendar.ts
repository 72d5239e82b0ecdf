/** The present moment, with the player's calendar date counted from 1 January 1970. */
export function today(): { day: number; at: number; zone: number } {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  return { day: Math.max(0, day), at: now.getTime(), zone: -now.getTimezoneOffset() };
}

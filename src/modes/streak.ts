/** A daily game that was played: its date, and when and where the player was. */
export interface Visit {
  day: number;
  /** Milliseconds since 1970. */
  at: number;
  /** Minutes by which the player's clock was ahead of UTC. */
  zone: number;
}

const DAY_MS = 86_400_000;

export function dayAt(at: number, zone: number): number {
  return Math.floor((at + zone * 60_000) / DAY_MS);
}

/** Flying east can skip a date. No day was missed if none was by the calendar of either place. */
function follows(earlier: Visit, later: Visit): boolean {
  if (later.day - earlier.day <= 1) return true;
  const isNextIn = (zone: number): boolean => dayAt(later.at, zone) - dayAt(earlier.at, zone) <= 1;
  return (
    later.day - earlier.day <= 3 &&
    earlier.zone !== later.zone &&
    (isNextIn(earlier.zone) || isNextIn(later.zone))
  );
}

/**
 * The run of days that reaches today or yesterday. It is worked out from the dates each time and never
 * counted up, so a clock that was wrong for a while cannot spoil it.
 */
export function streakOf(visits: Visit[], now: Visit): number {
  const runs: Visit[][] = [];
  for (const visit of [...visits].sort((a, b) => a.day - b.day)) {
    const run = runs.at(-1);
    if (run && follows(run.at(-1) as Visit, visit)) run.push(visit);
    else runs.push([visit]);
  }
  // After flying west, the last date played can be tomorrow's.
  const isAlive = (run: Visit[]): boolean =>
    (run[0] as Visit).day <= now.day + 1 && follows(run.at(-1) as Visit, now);
  return Math.max(0, ...runs.filter(isAlive).map((run) => run.length));
}

import type { Month, Played } from './records/history';

export interface Statistics {
  /** Oldest first. */
  games: Played[];
  meals: number;
  timeMs: number;
  bestLength: number;
  /** Commonest first. */
  ends: [end: string, games: number][];
}

/** Of one mode, or of all. */
export function statisticsOf(months: Month[], mode?: string): Statistics {
  const all = months.flatMap(({ games }) => games).sort((a, b) => a.date - b.date);
  // A game that was recorded when it lost its save slot may have been finished in a later month.
  const games = [...new Map(all.map((game) => [game.id, game])).values()].filter(
    (game) => !mode || game.mode === mode,
  );
  const ends = new Map<string, number>();
  const totals = { meals: 0, timeMs: 0, bestLength: 0 };
  for (const { meals, timeMs, length, end } of games) {
    totals.meals += meals;
    totals.timeMs += timeMs;
    totals.bestLength = Math.max(totals.bestLength, length);
    ends.set(end, (ends.get(end) ?? 0) + 1);
  }
  return { ...totals, games, ends: [...ends].sort((a, b) => b[1] - a[1]) };
}

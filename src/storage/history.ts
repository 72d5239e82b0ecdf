import * as v from 'valibot';
import type { Visit } from '../modes/streak';
import { COUNT, DATE, formatOf } from './schema';
import type { Change, Format } from './shelf';

/** A finished game, for the statistics. Totals are summed from these, so merging two histories is a union. */
export interface Played {
  id: string;
  mode: string;
  date: number;
  score: number;
  length: number;
  meals: number;
  steps: number;
  timeMs: number;
  /** A cause of a crash, `won` or `left`. */
  end: string;
}

/** One record to a month, so that finishing a game never rewrites years of them. */
export interface Month {
  version: 1;
  games: Played[];
}

export interface Visits {
  version: 1;
  visits: Visit[];
}

const MONTH: v.GenericSchema<Month> = v.object({
  version: v.literal(1),
  games: v.array(
    v.object({
      id: v.string(),
      mode: v.string(),
      date: DATE,
      score: COUNT,
      length: COUNT,
      meals: COUNT,
      steps: COUNT,
      timeMs: COUNT,
      end: v.string(),
    }),
  ),
});

const VISITS: v.GenericSchema<Visits> = v.object({
  version: v.literal(1),
  visits: v.array(v.object({ day: COUNT, at: DATE, zone: v.pipe(v.number(), v.finite()) })),
});

export const MONTHS: Format<Month> = formatOf('games:', 1, MONTH);

export const DAILY_VISITS: Format<Visits> = formatOf('daily', 1, VISITS);

export function monthOf({ date }: Played): string {
  return new Date(date).toISOString().slice(0, 7);
}

export function withGame(game: Played): Change<Month> {
  return (month) => ({
    version: 1,
    games: [...(month?.games ?? []).filter(({ id }) => id !== game.id), game],
  });
}

/** A date keeps its latest visit, which is the one that the next date has to follow. */
export function withVisit(visit: Visit): Change<Visits> {
  return (record) => ({
    version: 1,
    visits: [...(record?.visits ?? []).filter(({ day }) => day !== visit.day), visit],
  });
}

import * as v from 'valibot';
import type { Visit } from '../modes/streak';
import type { Change } from './collection';
import { type Format, merged } from './format';
import { bestOfEach, COUNT, DATE, formatOf } from './schema';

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

/** A game may be counted twice, when it has to make room and when it ends. The longer one stays. */
export const MONTHS: Format<Month> = formatOf('games:', MONTH, {
  entries: 'games',
  merge: (first, others) => ({
    ...first,
    games: bestOfEach(
      [first, ...others].flatMap(({ games }) => games),
      ({ id }) => id,
      (game, known) => game.steps > known.steps,
    ),
  }),
});

/** A date keeps its latest visit, which is the one that the next date has to follow. */
export const DAILY_VISITS: Format<Visits> = formatOf('daily', VISITS, {
  entries: 'visits',
  merge: (first, others) => ({
    ...first,
    visits: bestOfEach(
      [first, ...others].flatMap(({ visits }) => visits),
      ({ day }) => day,
      (visit, known) => visit.at > known.at,
    ),
  }),
});

export function monthOf({ date }: Played): string {
  return new Date(date).toISOString().slice(0, 7);
}

export function withGame(game: Played): Change<Month> {
  return (month) => merged(MONTHS, [month, { version: 1, games: [game] }]);
}

export function withVisit(visit: Visit): Change<Visits> {
  return (record) => merged(DAILY_VISITS, [record, { version: 1, visits: [visit] }]);
}

import { BOTS } from '../bots/bots';
import type { Direction } from '../engine/direction';
import { featuresOf } from '../engine/features/features';
import { enqueue } from '../engine/queue';
import type { Snake } from '../engine/state';
import { contestRules, WINS_TO_TAKE_MATCH, winnerOf } from '../modes/contest';
import { atPace } from '../modes/pace';
import { createRound, type Round, type Seat } from './round';
import { createSession, type Session } from './session';

export const DRIVERS = ['person', 'easy', 'normal', 'hard'] as const;
export type Driver = (typeof DRIVERS)[number];
const MOST_DRIVERS = 4;

/** From a setting, with commas between them. The first is always a person. */
export function driversIn(text: string): Driver[] {
  const named = text.split(',').filter((name): name is Driver => DRIVERS.includes(name as Driver));
  const [, second = 'easy', ...more] = named.slice(0, MOST_DRIVERS);
  return ['person', second, ...more];
}

export function peopleOf(drivers: readonly Driver[]): number[] {
  return drivers.flatMap((driver, seat) => (driver === 'person' ? seat : []));
}

/** A match on one device. Its session steers the first snake. */
export interface Versus {
  readonly session: Session;
  readonly drivers: readonly Driver[];
  wins(): readonly number[];
  /** Of the round on the board, from 1. */
  roundNumber(): number;
  champion(): number | undefined;
  /** The direction is the board's. */
  steer(seat: number, direction: Direction): void;
}

export interface VersusSetup {
  drivers: readonly Driver[];
  /** Percent of the full speed, asked for each round. */
  pace(): number;
  nextSeed(): number;
  tagOf(seat: number): string;
}

export function createVersus({ drivers, pace, nextSeed, tagOf }: VersusSetup): Versus {
  const fullSpeed = contestRules(drivers.map((driver) => driver !== 'person'));
  let wins = drivers.map(() => 0);
  let roundNumber = 0;
  const champion = (): number | undefined =>
    wins.includes(WINS_TO_TAKE_MATCH) ? wins.indexOf(WINS_TO_TAKE_MATCH) : undefined;

  function nextRound(last?: Round): Round {
    if (champion() !== undefined) {
      wins = drivers.map(() => 0);
      roundNumber = 0;
    }
    // A round that is given up is played again.
    if (last?.game.status !== 'playing') roundNumber += 1;
    const rules = atPace(fullSpeed, { pace: pace(), stepwise: false });
    const round = createRound({
      id: '',
      mode: 'versus',
      kind: 'own',
      rules,
      seed: nextSeed(),
      features: featuresOf(rules),
    });
    const seats = drivers.map(
      (driver, seat): Seat => ({
        skin: seat,
        queue: seat === 0 ? round.queue : [],
        tag: () => tagOf(seat),
        ...(driver !== 'person' && { bot: BOTS[driver] }),
      }),
    );
    return { ...round, seats };
  }

  const session = createSession(nextRound(), nextRound);
  session.listen((event) => {
    const { game } = session.round();
    const winner = event.type === 'ended' && game.status !== 'playing' ? winnerOf(game) : undefined;
    if (winner !== undefined) wins = wins.map((won, seat) => won + Number(seat === winner));
  });

  return {
    session,
    drivers,
    wins: () => wins,
    roundNumber: () => roundNumber,
    champion,
    steer(seat, direction) {
      if (session.screen() === 'ready') session.handle('confirm');
      const { game, seats } = session.round();
      const queue = seats?.[seat]?.queue;
      if (queue && session.screen() === 'running') enqueue(queue, game.snakes[seat] as Snake, direction);
    },
  };
}

import { normal } from '../../bots/normal';
import { standIn } from '../../bots/stand-in';
import type { Direction } from '../../engine/direction';
import { createGame } from '../../engine/game';
import { step } from '../../engine/step';
import { contestRules, winnerOf } from '../../modes/contest';
import { digestOf } from '../../online/digest';
import {
  MOST_TICKS_AHEAD,
  type Requests,
  type RoundEnd,
  type RoundStart,
  type StandInState,
  type Step,
} from '../../online/protocol';
import { type LineState, SeatControl } from './seat-control';

type Turn = Requests['turn'];

/** The authoritative game of one round. */
export interface ServerRound {
  readonly stepMs: number;
  hasMoved(): boolean;
  /** False if the seat has too many turns waiting. */
  queueTurn(seat: number, turn: Turn): boolean;
  noteSeen(seat: number, tick: number): void;
  noteReturn(seat: number): void;
  /** Undefined if the player steers, or the snake no longer moves. */
  standInOf(seat: number): StandInState | undefined;
  /** A bot plays each `unattended` seat, and a stand-in any other whose line is closed or silent. */
  step(unattended: readonly boolean[], lines?: readonly LineState[]): Step;
  snapshotFor(seat: number | null): Omit<RoundStart, 'number' | 'nextInMs'>;
  end(): RoundEnd | undefined;
}

export function createServerRound(bots: readonly boolean[], randomSeed: () => number): ServerRound {
  const rules = contestRules(bots);
  let game = createGame(rules, randomSeed());
  const food = game.food.map(({ cell }) => cell);
  const steps: Step[] = [];
  const seats = bots.map(() => new SeatControl());

  return {
    stepMs: game.stepMs,
    hasMoved: () => steps.length > 0,
    queueTurn(index, turn) {
      return turn.tick > game.tick + MOST_TICKS_AHEAD || (seats[index]?.queue(turn) ?? true);
    },
    noteSeen: (seat, tick) => seats[seat]?.noteSeen(tick, game.tick),
    noteReturn: (seat) => seats[seat]?.noteReturn(game.tick),
    standInOf: (seat) =>
      game.status === 'playing' && !game.snakes[seat]?.crash ? seats[seat]?.standIn : undefined,
    step(unattended, lines = []) {
      const turns: Step[1] = [];
      const directions = game.snakes.map(({ heading }, seat): Direction | undefined => {
        const { direction, seq } = unattended[seat]
          ? { direction: normal(game, seat) ?? heading, seq: 0 }
          : (seats[seat] as SeatControl).nextTurn(game.tick, lines[seat] ?? 'withoutHeartbeat', heading, () =>
              standIn(game, seat),
            );
        if (seq === 0 && direction === heading) return undefined;
        turns.push([seat, direction, seq]);
        return direction;
      });
      // A 32-bit seed can be worked out from a few food positions, so each step gets a new one.
      game = { ...game, seed: randomSeed() };
      const events = step(game, directions);
      const appeared = events.flatMap((event) => (event.type === 'foodAppeared' ? event.food.cell : []));
      const taken: Step = [game.tick, turns, appeared];
      steps.push(taken);
      return taken;
    },
    snapshotFor: (seat) => ({ rules, food, steps: [...steps], seat, seq: seats[seat ?? -1]?.seq ?? 0 }),
    end: () =>
      game.status === 'playing'
        ? undefined
        : { winner: winnerOf(game) ?? null, digest: digestOf(game, game.snakes) },
  };
}

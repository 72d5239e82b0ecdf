import { normal } from '../../bots/normal';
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
  type Step,
} from '../../online/protocol';

/** Eight seconds of turning on every step. */
const MAX_WAITING_TURNS = 64;

type Turn = Requests['turn'];

/** The authoritative game of one round. */
export interface ServerRound {
  readonly stepMs: number;
  hasMoved(): boolean;
  /** False if the seat has too many turns waiting. */
  queueTurn(seat: number, turn: Turn): boolean;
  /** A bot turns for each `unattended` seat that has no turn of its own waiting. */
  step(unattended: readonly boolean[]): Step;
  snapshotFor(seat: number | null): Omit<RoundStart, 'number' | 'nextInMs'>;
  end(): RoundEnd | undefined;
}

export function createServerRound(bots: readonly boolean[], randomSeed: () => number): ServerRound {
  const rules = contestRules(bots);
  let game = createGame(rules, randomSeed());
  const food = game.food.map(({ cell }) => cell);
  const steps: Step[] = [];
  const seats = bots.map(() => ({ seq: 0, waiting: [] as Turn[] }));

  return {
    stepMs: game.stepMs,
    hasMoved: () => steps.length > 0,
    queueTurn(index, turn) {
      const seat = seats[index];
      if (!seat || turn.seq <= seat.seq || turn.tick > game.tick + MOST_TICKS_AHEAD) return true;
      if (seat.waiting.length >= MAX_WAITING_TURNS) return false;
      seat.seq = turn.seq;
      seat.waiting.push(turn);
      return true;
    },
    step(unattended) {
      const turns: Step[1] = [];
      const directions = seats.map(({ waiting }, seat): Direction | undefined => {
        const own = waiting[0] && waiting[0].tick <= game.tick + 1 ? waiting.shift() : undefined;
        const direction = own?.direction ?? (unattended[seat] ? normal(game, seat) : undefined);
        if (direction && (own || direction !== game.snakes[seat]?.heading))
          turns.push([seat, direction, own?.seq ?? 0]);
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

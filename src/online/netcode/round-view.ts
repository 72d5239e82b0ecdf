import { cellsOf } from '../../engine/body';
import type { Direction } from '../../engine/direction';
import { enqueue, type Queue } from '../../engine/queue';
import { clone } from '../../engine/setup';
import { type Game, type GameEvent, playerOf, type Snake } from '../../engine/state';
import type { RoundStart, Step } from '../protocol';
import { applyServerStep, createConfirmedGame } from './confirmed-game';
import { atRest, predict, type Turn } from './prediction';
import { predictRivals } from './rivals';

type Meal = Extract<GameEvent, { type: 'ate' }>;

/**
 * A round as one player sees it. While they steer, every snake is ahead of the server. All else, with a rival's
 * meals and any death, is as the server has confirmed it, through a buffer of one step that evens out the jitter.
 */
export interface RoundView {
  readonly queue: Queue;
  /** What to draw. */
  game(): Game;
  confirmed(): Game;
  /** The last step taken on this client. */
  tick(): number;
  /** Returns the turn to send, unless the queue drops it. */
  steer(direction: Direction): Turn | undefined;
  /** These two return the events to show. */
  confirm(step: Step): GameEvent[];
  moveTo(tick: number): GameEvent[];
}

/** Where two predicted snakes overlap, the cell counts as the later one's, so never as the player's. */
function occupantsOf({ occupants: { length } }: Game, snakes: readonly Snake[]): Uint8Array {
  const occupants = new Uint8Array(length);
  snakes.forEach(({ body, crash }, place) => {
    if (!crash) for (const cell of cellsOf(body)) occupants[cell] = place + 1;
  });
  return occupants;
}

export function createRoundView(start: RoundStart): RoundView {
  const { seat } = start;
  const shown = createConfirmedGame(start);
  const confirmed = clone(shown);
  const buffer: Step[] = [];
  const queue: Queue = [];
  /** The foods that the player has been shown to eat, by number. */
  const eaten = new Set<number>();
  const confirmedMeals: Meal[] = [];
  let unconfirmed: Turn[] = [];
  let { seq } = start;
  let tick = shown.tick;
  /** Behind `tick` while the snake waits before a crash, which a turn may still prevent. */
  let ownTick = tick;
  let areRivalsResting = true;
  let game = shown;

  const isSteering = (): boolean =>
    seat !== null && !playerOf(confirmed).crash && confirmed.status === 'playing';
  const isOwnMeal = (event: GameEvent): event is Meal =>
    seat !== null && event.type === 'ate' && event.snake === 0;

  function compose(): GameEvent[] {
    const prediction = isSteering() ? predict(confirmed, unconfirmed, tick) : undefined;
    const rivals = prediction && predictRivals(confirmed, unconfirmed, tick);
    const snakes = shown.snakes.map((snake, place) => {
      const ahead = snake.crash ? undefined : rivals?.[place];
      if (ahead) return { ...snake, body: ahead.body, heading: ahead.heading, stride: ahead.stride };
      return areRivalsResting ? atRest(snake) : snake;
    });
    const meals = [...confirmedMeals, ...(prediction?.events ?? []).filter(isOwnMeal)];
    const food = shown.food.filter(({ number }) => !meals.some((meal) => meal.food.number === number));
    ownTick = prediction?.game.tick ?? tick;
    if (prediction) snakes[0] = playerOf(prediction.game);
    game = { ...shown, occupants: occupantsOf(shown, snakes), snakes, food, steps: tick };
    queue.splice(0, queue.length, ...(prediction?.waiting ?? []).map(({ direction }) => direction));
    return meals.filter(({ food: { number } }) => !eaten.has(number) && eaten.add(number));
  }

  function show(count: number): GameEvent[] {
    areRivalsResting = count === 0;
    const events = buffer.splice(0, count).flatMap((taken) => applyServerStep(shown, seat, taken));
    // `won` is celebrated on screen, so it is left out when a rival wins.
    const hasWon = seat !== null && !playerOf(shown).crash;
    return events.filter((event) => (event.type === 'won' ? hasWon : !isOwnMeal(event)));
  }

  compose();
  return {
    queue,
    game: () => game,
    confirmed: () => confirmed,
    tick: () => tick,
    steer(direction) {
      if (!isSteering() || !enqueue(queue, playerOf(game), direction)) return undefined;
      const turn = { seq: ++seq, tick: Math.max(ownTick, unconfirmed.at(-1)?.tick ?? 0) + 1, direction };
      unconfirmed.push(turn);
      return turn;
    },
    confirm(taken) {
      const wasSteering = isSteering();
      confirmedMeals.push(...applyServerStep(confirmed, seat, taken).filter(isOwnMeal));
      const done = taken[1].find(([whose]) => whose === seat)?.[2] ?? 0;
      unconfirmed = unconfirmed.filter((turn) => turn.seq > done);
      buffer.push(taken);
      // Skip the buffer for the player's death, for the round's end, and while no frames are drawn.
      const isUrgent =
        wasSteering !== isSteering() || confirmed.status !== 'playing' || confirmed.tick > tick + 1;
      tick = isUrgent ? Math.max(tick, confirmed.tick) : tick;
      return [...(isUrgent ? show(buffer.length) : []), ...compose()];
    },
    moveTo(wanted) {
      tick = wanted;
      return [...show(Math.min(buffer.length, Math.max(1, buffer.length - 1))), ...compose()];
    },
  };
}

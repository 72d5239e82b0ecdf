import { cellOf, cellsOf } from '../engine/body';
import type { Crash, CrashCause, Game, GameEvent, Snake } from '../engine/state';
import type { GameSource } from './autoplay';

/** How a snake of a match died. `snake` and `other` are indexes into the game's snakes. */
export interface Death {
  snake: number;
  tick: number;
  cause: CrashCause;
  /** The snake that it ran into, or met head on. */
  other: number | undefined;
  /** Head on, neither was the longer. */
  wasLevel: boolean;
}

/** A round of a match so far, which can be told and watched again. */
export interface RoundLog {
  /** In its match, from 1. */
  readonly number: number;
  readonly game: Game;
  readonly deaths: readonly Death[];
  playBack(): GameSource;
}

export interface RoundRecorder<Input> extends RoundLog {
  readonly inputs: readonly Input[];
  /** Takes a step, and says whether a snake died on it. */
  add(input: Input): boolean;
}

/** Just after the step. A survivor has moved on by then, so if two heads swapped, the cell is its neck. */
function wasHit({ body, crash }: Snake, { cause, cell }: Crash): boolean {
  if (cause === 'snake') return cellsOf(body).includes(cell);
  if (cause !== 'headOn') return false;
  return cellOf(body, 0) === cell || (crash ? crash.cell : cellOf(body, 1)) === cell;
}

function deathOf({ snakes, tick }: Game, index: number, crash: Crash): Death {
  const snake = snakes[index] as Snake;
  const [other] = snakes
    .filter((each) => each !== snake && (each.outAt ?? tick) === tick && wasHit(each, crash))
    .sort((a, b) => b.body.length - a.body.length);
  return {
    snake: index,
    tick,
    cause: crash.cause,
    other: other && snakes.indexOf(other),
    wasLevel: crash.cause === 'headOn' && other?.body.length === snake.body.length,
  };
}

/** Follows a round on a game of its own. An `Input` is whatever decides one step. */
export function createRoundRecorder<Input>(
  number: number,
  start: () => Game,
  apply: (game: Game, input: Input) => GameEvent[],
): RoundRecorder<Input> {
  const game = start();
  const inputs: Input[] = [];
  const deaths: Death[] = [];

  function playBack(): GameSource {
    let shown = start();
    const isOver = (): boolean => shown.tick >= game.tick;
    const step = (): GameEvent[] => (isOver() ? [] : apply(shown, inputs[shown.tick] as Input));
    return {
      game: () => shown,
      isOver,
      step,
      goTo(steps) {
        shown = start();
        while (shown.tick < steps && !isOver()) step();
      },
    };
  }

  return {
    number,
    game,
    inputs,
    deaths,
    playBack,
    add(input) {
      if (game.status !== 'playing') return false;
      inputs.push(input);
      const crashes = apply(game, input).filter((event) => event.type === 'crashed');
      deaths.push(...crashes.map(({ snake, crash }) => deathOf(game, snake, crash)));
      return crashes.length > 0;
    },
  };
}

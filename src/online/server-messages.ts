import * as v from 'valibot';
import { DIRECTIONS } from '../engine/direction';
import type { Rules } from '../engine/rules';
import { MOST_SNAKES, WINS_TO_TAKE_MATCH } from '../modes/contest';
import { integer, RULES } from '../replay/rules-schema';
import { codeIn } from './addresses';
import { JOIN_NAME_CODE_UNITS, REFUSALS, type ServerMessages, type Step } from './protocol';

const LONGEST_SIDE = 64;
/** Far more than a round can last, as its walls close in. */
const MOST_STEPS = 5000;

const count = integer(0, Number.MAX_SAFE_INTEGER);
const seat = integer(0, MOST_SNAKES - 1);
const wait = v.pipe(v.number(), v.minValue(-600_000), v.maxValue(600_000));
const cells = v.pipe(v.array(count), v.maxLength(32));

const CONTEST = v.pipe(
  v.strictObject({
    width: integer(8, LONGEST_SIDE),
    height: integer(8, LONGEST_SIDE),
    edges: v.picklist(['kill', 'wrap']),
    stepMs: count,
    starts: v.array(
      v.strictObject({
        x: count,
        y: count,
        heading: v.picklist(DIRECTIONS),
        length: count,
        isBot: v.exactOptional(v.literal(true)),
      }),
    ),
    foods: count,
    foodScore: count,
    contest: v.strictObject({ closesAt: integer(0, MOST_STEPS), closesEvery: integer(1, MOST_STEPS) }),
  }),
  // The remaining fields must pass the same checks as a replay's rules.
  v.check(({ contest: _contest, starts, ...rules }) =>
    v.is(RULES, { ...rules, starts: starts.map(({ isBot: _isBot, ...start }) => start) }),
  ),
);

const STEP = v.tuple([
  integer(0, MOST_STEPS),
  v.pipe(v.array(v.tuple([seat, v.picklist(DIRECTIONS), count])), v.maxLength(4 * MOST_SNAKES)),
  cells,
]);

const MEMBER = v.object({
  name: v.pipe(v.string(), v.maxLength(JOIN_NAME_CODE_UNITS)),
  isBot: v.boolean(),
  isReady: v.boolean(),
  isAway: v.boolean(),
  wins: integer(0, WINS_TO_TAKE_MATCH),
  livery: seat,
});

const SCHEMAS: { [Type in keyof ServerMessages]: v.GenericSchema<ServerMessages[Type]> } = {
  room: v.pipe(
    v.object({
      code: v.pipe(
        v.string(),
        v.check((code) => codeIn(code) === code),
      ),
      isQuick: v.boolean(),
      phase: v.picklist(['lobby', 'match']),
      members: v.pipe(v.array(MEMBER), v.maxLength(MOST_SNAKES)),
      watchers: integer(0, 1_000_000),
      you: v.nullable(seat),
      host: v.nullable(seat),
      champion: v.nullable(seat),
      startsInMs: v.nullable(wait),
    }),
    v.check(({ members }) => new Set(members.map(({ livery }) => livery)).size === members.length),
    v.check(({ members, you, host, champion }) =>
      [you, host, champion].every((place) => place === null || place < members.length),
    ),
  ),
  round: v.object({
    number: integer(1, 1_000_000),
    rules: CONTEST,
    food: cells,
    steps: v.pipe(v.array(STEP), v.maxLength(MOST_STEPS)),
    nextInMs: wait,
    seat: v.nullable(seat),
    seq: count,
  }),
  step: STEP,
  end: v.object({ winner: v.nullable(seat), digest: v.pipe(v.string(), v.maxLength(200)) }),
  pong: v.pipe(v.number(), v.finite()),
  farewell: v.picklist(REFUSALS),
};

export type Message = {
  [Type in keyof ServerMessages]: { type: Type; news: ServerMessages[Type] };
}[keyof ServerMessages];

/**
 * Validates the messages of one connection, since a player may point the game at any server. It ignores types
 * that this release does not know, and steps and ends that come before any round.
 */
export function createMessageValidator(): (type: unknown, news: unknown) => Message | 'ignored' | 'bad' {
  let rules: Rules | undefined;
  let lastTick: number | undefined;

  const isSeat = (place: number | null): boolean => place === null || place < (rules?.starts.length ?? 0);
  const isOnBoard = (cell: number): boolean => !!rules && cell < rules.width * rules.height;

  function isNextStep([tick, turns, food]: Step): boolean {
    const isNext = lastTick === undefined ? tick <= 1 : tick === lastTick + 1;
    lastTick = tick;
    return isNext && turns.every(([place]) => isSeat(place)) && food.every(isOnBoard);
  }

  function isConsistent({ type, news }: Message): boolean {
    if (type === 'step') return isNextStep(news);
    if (type === 'end') return isSeat(news.winner);
    if (type !== 'round') return true;
    rules = news.rules;
    lastTick = undefined;
    return isSeat(news.seat) && news.food.every(isOnBoard) && news.steps.every(isNextStep);
  }

  return (type, news) => {
    if (typeof type !== 'string' || !Object.hasOwn(SCHEMAS, type)) return 'ignored';
    if (!rules && (type === 'step' || type === 'end')) return 'ignored';
    const parsed = v.safeParse(SCHEMAS[type as keyof ServerMessages], news, {
      abortEarly: true,
      abortPipeEarly: true,
    });
    const message = { type, news: parsed.output } as Message;
    return parsed.success && isConsistent(message) ? message : 'bad';
  };
}

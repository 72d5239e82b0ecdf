import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../engine/direction';
import type { Cell } from '../engine/grid';
import type { Rules } from '../engine/rules';

/** Of the messages between a client and a room server, which docs/online.md describes. */
export const PROTOCOL_VERSION = 1;

/** A private room is created and then joined by its id, which is its code. A quick one is found or created. */
export const ROOM_NAMES = { private: 'private', quick: 'quick' } as const;

/** No vowels, so that no code spells a word, and none of the letters that are taken for digits. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 5;
export const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
export const SEAT_HELD_SECONDS = 20;
/** Before a round. It shows three numbers, for a second each. */
export const COUNT_DOWN_MS = 3000;
/** The longest name that a join request, and so a `room` message, may carry. */
export const JOIN_NAME_CODE_UNITS = 400;
/** So that a `name` fits in a message, whatever its characters. */
export const RENAME_CODE_UNITS = 80;
/** A turn for a step further ahead than this is left over from the round before, and is ignored. */
export const MOST_TICKS_AHEAD = 40;
/** The WebSocket close code for a malformed message, or too many. The seat is held as after a drop. */
export const POLICY_VIOLATION_CODE = 1008;

/** The message of the error with which a join fails, or the reason with which a room ends. */
export const REFUSALS = [
  'noSuchRoom',
  'roomFull',
  'otherProtocol',
  'serverFull',
  'tooManyTries',
  'closing',
  'badRequest',
  /** The server's operator has not allowed pages from where this one came. */
  'otherOrigin',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** The answer to `GET /health` (with status 503 when closing), by which a client also learns that there is a room server. */
export interface Health {
  status: 'ok' | 'closing';
  protocol: number;
  /** If false, the page that asked would be refused with `otherOrigin`. */
  allowsOrigin?: boolean;
  /** Where other devices on the network can open the game, if the command was given `--host`. */
  address?: string;
}

export const JOIN_OPTIONS = v.object({
  protocol: v.number(),
  /** May be empty, and the client then shows a word of its own language. */
  name: v.pipe(v.string(), v.maxLength(JOIN_NAME_CODE_UNITS)),
  watch: v.optional(v.boolean()),
});
export type JoinOptions = v.InferOutput<typeof JOIN_OPTIONS>;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** From a client, by type. None names a seat: the server knows whose connection it is. */
export const REQUESTS = {
  /** `seq` counts a seat's turns in a round from 1; one that has been seen is ignored. `tick` is the step it is for. */
  turn: v.strictObject({ seq: count, tick: count, direction: v.picklist(DIRECTIONS) }),
  /** In the lobby, and after a match for a rematch. Before a quick room's first match everybody is ready. */
  ready: v.boolean(),
  /** How many bots to seat. Only from the host, in the lobby. */
  bots: count,
  /** A watcher takes a free seat, or a player gives up theirs, in the lobby. */
  seated: v.boolean(),
  /** Another name, in the lobby. */
  name: v.pipe(v.string(), v.maxLength(RENAME_CODE_UNITS)),
  /** Any number, which comes back as `pong`. */
  ping: v.pipe(v.number(), v.finite()),
};
export type Requests = { [Type in keyof typeof REQUESTS]: v.InferOutput<(typeof REQUESTS)[Type]> };

export interface Member {
  name: string;
  isBot: boolean;
  isReady: boolean;
  /** Their connection has dropped, or they have left the match, and a bot steers. */
  isAway: boolean;
  wins: number;
  /** Their skin (colour and pattern), from 0 to 7, which stays while they are in the room. */
  livery: number;
}

export interface RoomView {
  code: string;
  isQuick: boolean;
  /** After a match the room is a lobby again, with the wins and the `champion` still showing. */
  phase: 'lobby' | 'match';
  /** In a match, in the order of the snakes. */
  members: Member[];
  watchers: number;
  /** Indexes into `members`. A quick room has no host. The champion is known from the last round's end. */
  you: number | null;
  host: number | null;
  champion: number | null;
  /** When a quick match or a rematch starts. Those who are not ready by then watch. */
  startsInMs: number | null;
}

/** One step of the server's game. A client's engine has no seed and places no food, so it is told of each. */
export type Step = [
  tick: number,
  /** Each turn that was handed to the engine, with its `seq`, which is 0 for a bot's. */
  turns: [seat: number, direction: Direction, seq: number][],
  /** The food that appeared. */
  food: Cell[],
];

/** Sent as a round is set up, and to whoever joins or reconnects during a match; `end` follows if it is over. */
export interface RoundStart {
  /** In this match, from 1. */
  number: number;
  rules: Rules;
  food: Cell[];
  /** The steps so far. */
  steps: Step[];
  /** Until the next step. */
  nextInMs: number;
  /** The receiver's seat, and the highest `seq` that the server has had from it in this round. */
  seat: number | null;
  seq: number;
}

export interface RoundEnd {
  winner: number | null;
  /** `digestOf` the server's game. */
  digest: string;
}

/** From the server, by type. */
export interface ServerMessages {
  room: RoomView;
  round: RoundStart;
  step: Step;
  end: RoundEnd;
  pong: number;
  /** The room is about to close for good. */
  farewell: Refusal;
}

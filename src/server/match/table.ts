import { MOST_SNAKES, WINS_TO_TAKE_MATCH } from '../../modes/contest';
import {
  COUNT_DOWN_MS,
  type JoinOptions,
  type News,
  type Refusal,
  type Requests,
  type RoomView,
  SEAT_HELD_SECONDS,
} from '../../online/protocol';
import { tidyName } from './names';
import { type Entrant, Roster } from './roster';
import { createRound, type Round } from './round';

export const TIMINGS = {
  quickStartMs: 10_000,
  /** How long half of a private room waits for the rest to agree to a rematch. */
  rematchMs: 30_000,
  countdownMs: COUNT_DOWN_MS,
  pauseMs: 2500,
  seatHeldMs: SEAT_HELD_SECONDS * 1000,
  /** A phone may drop its socket while its owner is in a chat app, sending the invitation. */
  inviterHeldMs: 180_000,
};
export type Timings = typeof TIMINGS;

const QUICK_SNAKES = 4;
/** Snakes that nobody steers crash together, and would do so for ever. */
const MOST_DRAWS_IN_A_ROW = 5;
/** After a longer stall the steps go on from now: a burst of them would kill snakes that nobody could steer. */
const MOST_STEPS_BEHIND = 2;

export interface Surroundings {
  code: string;
  isQuick: boolean;
  timings: Timings;
  now(): number;
  /** 32 bits that nobody can guess. */
  secret(): number;
  tell<Type extends keyof News>(id: string, type: Type, news: News[Type]): void;
  tellAll<Type extends keyof News>(type: Type, news: News[Type]): void;
}

/** The life of a room: lobby, rounds and rematch. It has no timer; its owner calls `advance` at `dueAt`. */
export class Table {
  /** When the match starts, the next step is taken or the pause ends. */
  dueAt: number | undefined;
  hasPlayed = false;

  readonly #around: Surroundings;
  readonly #roster = new Roster();
  /** There is one for as long as a match lasts. */
  #round: Round | undefined;
  #roundNumber = 0;
  #drawsInARow = 0;
  #champion: Entrant | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  isMidRound(): boolean {
    return this.#round?.hasMoved() === true && !this.#round.end();
  }

  join(id: string, { name, watch }: JoinOptions): Refusal | undefined {
    if (!this.#roster.hasRoomFor(!watch)) return 'roomFull';
    this.#roster.admit(id, tidyName(name), !watch).isReady = !watch && this.#isGathering();
    this.#welcome(id);
    return undefined;
  }

  /** How long a dropped player's seat is held. One who waits alone for friends keeps nobody else waiting. */
  holdMs(hasRoomsToSpare: boolean): number {
    const { isQuick, timings } = this.#around;
    const isInviting = !isQuick && !this.hasPlayed && this.#roster.people.size === 1;
    return isInviting && hasRoomsToSpare ? timings.inviterHeldMs : timings.seatHeldMs;
  }

  drop(id: string): void {
    this.#change(id, { isAway: true });
  }

  comeBack(id: string): void {
    const person = this.#roster.people.get(id);
    if (!person) return;
    person.isAway = false;
    this.#welcome(id);
  }

  leave(id: string): void {
    const person = this.#roster.people.get(id);
    if (!person) return;
    this.#roster.people.delete(id);
    person.id = undefined;
    person.isAway = true;
    this.#review();
  }

  /** False if the sender has too many waiting. */
  turn(id: string, turn: Requests['turn']): boolean {
    const seat = this.#placeOf(id);
    return seat === null || !this.#round || this.#round.offer(seat, turn);
  }

  ready(id: string, isReady: boolean): void {
    if (this.#round || this.#isGathering() || this.#placeOf(id) === null) return;
    this.#change(id, { isReady });
  }

  rename(id: string, name: string): void {
    if (!this.#round) this.#change(id, { name: tidyName(name) });
  }

  bots(id: string, count: number): void {
    if (this.#round || this.#around.isQuick || this.#roster.host()?.id !== id) return;
    this.#roster.setBots(count);
    this.#review();
  }

  seated(id: string, wantsSeat: boolean): void {
    const person = this.#roster.people.get(id);
    if (this.#round || person?.wantsSeat === wantsSeat) return;
    if (wantsSeat && !this.#roster.hasRoomFor(true)) return;
    this.#change(id, { wantsSeat, isReady: wantsSeat && this.#isGathering() });
  }

  advance(): void {
    if (this.dueAt === undefined || this.#around.now() < this.dueAt) return;
    if (!this.#round) this.#startMatch();
    else if (!this.#round.end()) this.#step(this.#round, this.dueAt);
    else if (this.#isMatchOver()) this.#endMatch();
    else this.#startRound();
  }

  #isMatchOver(): boolean {
    return (
      !!this.#champion || this.#drawsInARow >= MOST_DRAWS_IN_A_ROW || this.#roster.players().length === 0
    );
  }

  /** Whoever asked for a quick match has said by that that they are ready. */
  #isGathering(): boolean {
    return this.#around.isQuick && !this.hasPlayed;
  }

  #placeOf(id: string): number | null {
    return this.#roster.placeOf(this.#roster.people.get(id));
  }

  #change(id: string, change: Partial<Entrant>): void {
    const person = this.#roster.people.get(id);
    if (!person) return;
    Object.assign(person, change);
    this.#review();
  }

  #welcome(id: string): void {
    const running = this.#round;
    this.#review();
    if (running) this.#tellRound(id, running);
  }

  /** After any change of who is here or ready. */
  #review(): void {
    if (!this.#round) {
      this.#roster.settle();
      const waitMs = this.#waitMs();
      if (waitMs === 0) {
        this.#startMatch();
        return;
      }
      this.dueAt = waitMs === undefined ? undefined : (this.dueAt ?? this.#around.now() + waitMs);
    }
    this.#showRoom();
  }

  /** How long the lobby waits for more players, or for those who are not ready. */
  #waitMs(): number | undefined {
    const { isQuick, timings } = this.#around;
    const players = this.#roster.players();
    const ready = players.filter(({ isReady }) => isReady);
    const idle = players.length - ready.length;
    if (ready.every(({ isAway }) => isAway)) return undefined;
    if (this.#isGathering()) return players.length === MOST_SNAKES ? 0 : timings.quickStartMs;
    if (isQuick) return idle === 0 ? 0 : timings.quickStartMs;
    if (this.#roster.seats.length - idle < 2) return undefined;
    if (idle === 0) return 0;
    return this.hasPlayed && ready.length >= idle ? timings.rematchMs : undefined;
  }

  #startMatch(): void {
    const roster = this.#roster;
    for (const player of roster.players()) player.wantsSeat = player.isReady;
    roster.settle();
    if (this.#around.isQuick) roster.setBots(Math.max(0, QUICK_SNAKES - roster.players().length));
    for (const member of roster.seats) member.wins = 0;
    this.hasPlayed = true;
    this.#champion = undefined;
    this.#roundNumber = this.#drawsInARow = 0;
    this.#startRound();
  }

  #startRound(): void {
    const { now, secret, timings } = this.#around;
    const bots = this.#roster.seats.map(({ id }) => id === undefined);
    const round = createRound(bots, secret);
    this.#round = round;
    this.#roundNumber += 1;
    this.dueAt = now() + timings.countdownMs;
    this.#showRoom();
    for (const id of this.#roster.people.keys()) this.#tellRound(id, round);
  }

  #step(round: Round, dueAt: number): void {
    const { now, tellAll, timings } = this.#around;
    const { seats } = this.#roster;
    tellAll('step', round.step(seats.map(({ isBot, isAway }) => isBot || isAway)));
    const end = round.end();
    if (!end) {
      const hasStalled = now() - dueAt > MOST_STEPS_BEHIND * round.stepMs;
      this.dueAt = (hasStalled ? now() : dueAt) + round.stepMs;
      return;
    }
    const winner = seats[end.winner ?? -1];
    if (winner) winner.wins += 1;
    this.#drawsInARow = winner ? 0 : this.#drawsInARow + 1;
    if (winner?.wins === WINS_TO_TAKE_MATCH) this.#champion = winner;
    this.dueAt = now() + timings.pauseMs;
    tellAll('end', end);
    this.#showRoom();
  }

  #endMatch(): void {
    this.#round = undefined;
    this.dueAt = undefined;
    for (const player of this.#roster.players()) player.isReady = false;
    this.#review();
  }

  #dueInMs(): number | null {
    return this.dueAt === undefined ? null : Math.max(0, Math.round(this.dueAt - this.#around.now()));
  }

  #tellRound(id: string, round: Round): void {
    const end = round.end();
    const nextInMs = end ? 0 : (this.#dueInMs() ?? 0);
    this.#around.tell(id, 'round', {
      number: this.#roundNumber,
      nextInMs,
      ...round.storyFor(this.#placeOf(id)),
    });
    if (end) this.#around.tell(id, 'end', end);
  }

  #showRoom(): void {
    const { code, isQuick, tell } = this.#around;
    const roster = this.#roster;
    const view: Omit<RoomView, 'you'> = {
      code,
      isQuick,
      phase: this.#round ? 'match' : 'lobby',
      members: roster.seats.map(({ id: _id, wantsSeat: _wantsSeat, ...member }) => member),
      watchers: roster.watcherCount(),
      host: isQuick ? null : roster.placeOf(roster.host()),
      champion: roster.placeOf(this.#champion),
      startsInMs: this.#round ? null : this.#dueInMs(),
    };
    for (const [id, person] of roster.people) tell(id, 'room', { ...view, you: roster.placeOf(person) });
  }
}

import { MOST_SNAKES } from '../../modes/contest';
import type { Member } from '../../online/protocol';

export const MAX_WATCHERS = 16;

export interface Participant extends Member {
  /** The session id. Undefined for a bot, and for a player who has left during a match. */
  id: string | undefined;
  /** Has a seat, or takes one as soon as there is a lobby. */
  wantsSeat: boolean;
  /** What their client announced when it joined. */
  abilities: readonly string[];
}

function createParticipant(id: string | undefined, name: string, wantsSeat: boolean): Participant {
  const isBot = id === undefined;
  return { id, name, wantsSeat, isBot, isReady: isBot, isAway: false, wins: 0, livery: -1, abilities: [] };
}

/** Who is in a room, and who sits where. */
export class Participants {
  /** By session id, in the order in which they joined. */
  readonly people = new Map<string, Participant>();
  seats: Participant[] = [];

  players(): Participant[] {
    return this.seats.filter(({ id }) => id !== undefined);
  }

  watcherCount(): number {
    return this.people.size - this.players().length;
  }

  /** The seated player who joined first, preferring one who is connected. */
  host(): Participant | undefined {
    const seated = [...this.people.values()].filter((person) => this.seats.includes(person));
    return seated.find(({ isAway }) => !isAway) ?? seated[0];
  }

  placeOf(member: Participant | undefined): number | null {
    return member && this.seats.includes(member) ? this.seats.indexOf(member) : null;
  }

  /** Bots do not count: they give way to people. */
  hasRoomFor(wantsSeat: boolean): boolean {
    const alike = [...this.people.values()].filter((person) => person.wantsSeat === wantsSeat);
    return alike.length < (wantsSeat ? MOST_SNAKES : MAX_WATCHERS);
  }

  add(id: string, name: string, wantsSeat: boolean): Participant {
    const person = createParticipant(id, name, wantsSeat);
    this.people.set(id, person);
    return person;
  }

  /** Frees the seats of those who have left or become watchers, and seats those who are waiting. */
  assignSeats(): void {
    this.seats = this.seats.filter(({ id, isBot, wantsSeat }) => isBot || (id !== undefined && wantsSeat));
    for (const person of this.people.values()) {
      if (!person.wantsSeat || this.seats.includes(person)) continue;
      if (this.seats.length === MOST_SNAKES) this.#removeBot();
      this.#seat(person);
    }
  }

  setBots(wanted: number): void {
    const size = Math.min(MOST_SNAKES, this.players().length + wanted);
    while (this.seats.length > size) this.#removeBot();
    while (this.seats.length < size) this.#seat(createParticipant(undefined, '', true));
  }

  #removeBot(): void {
    const last = this.seats.findLastIndex(({ isBot }) => isBot);
    this.seats.splice(last, 1);
  }

  #seat(member: Participant): void {
    const taken = this.seats.map(({ livery }) => livery);
    if (member.livery < 0 || taken.includes(member.livery)) {
      member.livery = 0;
      while (taken.includes(member.livery)) member.livery += 1;
    }
    member.wins = 0;
    this.seats.push(member);
  }
}

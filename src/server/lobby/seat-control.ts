import type { Direction } from '../../engine/direction';
import type { Requests, StandInState } from '../../online/protocol';

/** Eight seconds of turning on every step. */
const MAX_WAITING_TURNS = 64;
/** A line is silent when this many steps are unacknowledged, which is half a second. */
const SILENT_STEPS = 4;
/** A slow line always has that many under way, so its heartbeats must also have stopped for this many. */
const STEPS_WITHOUT_HEARTBEAT = 3;

type Turn = Requests['turn'];

/** A player's connection. The silence of a client that sends no heartbeats means nothing. */
export type LineState = 'closed' | 'withHeartbeat' | 'withoutHeartbeat';

/** Decides, for one seat in one round, whether the player or the stand-in steers. `tick` is the last step taken. */
export class SeatControl {
  /** The highest that has arrived. */
  seq = 0;
  standIn: StandInState | undefined;

  #waiting: Turn[] = [];
  #seen = 0;
  #heardAt = 0;
  /** The last step that the stand-in played while the line was silent, or on which it turned. */
  #playedUntil = -1;

  /** False if too many turns are waiting. */
  queue(turn: Turn): boolean {
    if (turn.seq <= this.seq) return true;
    if (this.#waiting.length >= MAX_WAITING_TURNS) return false;
    this.seq = turn.seq;
    this.#waiting.push(turn);
    return true;
  }

  noteSeen(seen: number, tick: number): void {
    if (seen <= this.#seen || seen > tick) return;
    [this.#seen, this.#heardAt] = [seen, tick];
    if (this.standIn) this.standIn = 'handingBack';
  }

  /** The player has a new connection, and has been sent the round so far. */
  noteReturn(tick: number): void {
    [this.#seen, this.#heardAt] = [tick, tick];
    if (tick > 0) this.standIn = 'handingBack';
  }

  /**
   * The turn for the next step. Its `seq` is that of the last turn that was taken or dropped, or 0, so that the
   * client stops predicting the dropped ones.
   */
  nextTurn(
    tick: number,
    line: LineState,
    heading: Direction,
    standInTurn: () => Direction | undefined,
  ): { direction: Direction; seq: number } {
    if (line === 'closed' || (line === 'withHeartbeat' && this.#isSilent(tick))) {
      this.standIn = 'steering';
      this.#playedUntil = tick + 1;
    }
    let seq = 0;
    while (this.standIn && this.#waiting[0] && this.#waiting[0].tick <= this.#playedUntil)
      seq = (this.#waiting.shift() as Turn).seq;
    if (this.#waiting[0] && this.#waiting[0].tick <= tick + 1) {
      this.standIn = undefined;
      return this.#waiting.shift() as Turn;
    }
    const direction = (this.standIn && standInTurn()) ?? heading;
    if (direction !== heading) this.#playedUntil = tick + 1;
    return { direction, seq };
  }

  #isSilent(tick: number): boolean {
    return tick - this.#seen >= SILENT_STEPS && tick - this.#heardAt >= STEPS_WITHOUT_HEARTBEAT;
  }
}

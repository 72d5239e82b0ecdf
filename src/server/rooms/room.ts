import { randomInt } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import * as v from 'valibot';
import { MOST_SNAKES } from '../../modes/contest';
import {
  type JoinOptions,
  MISCONDUCT_CODE,
  REQUESTS,
  type Requests,
  ROOM_NAMES,
} from '../../online/protocol';
import { complain } from '../log';
import { MOST_WATCHERS } from '../match/roster';
import { Table, type Timings } from '../match/table';
import { claimCode } from './codes';
import { refused } from './refused';

/** What the rooms of one process share. */
export interface House {
  readonly rooms: Set<SnakeRoom>;
  readonly mostRooms: number;
  readonly timings: Timings;
}

/** Says of each step how many milliseconds after its deadline it had been sent. */
const lateness = channel('snake:step-lateness');

/** Whoever is sent to a quick room must have time to connect before it starts. */
const LAST_CALL_SHARE = 0.15;

/** Joins a `Table` to connections and to the clock. */
export abstract class SnakeRoom extends Room {
  protected abstract readonly house: House;
  override seatReservationTimeout = 10;
  // There is no Colyseus state to patch, and this timer cannot be switched off.
  override patchRate = 60_000;

  #table!: Table;
  #timer: NodeJS.Timeout | undefined;
  #isSought = false;
  #isClosing = false;

  override async onCreate(): Promise<void> {
    const { rooms, mostRooms, timings } = this.house;
    if (rooms.size >= mostRooms) throw refused('serverFull');
    rooms.add(this);
    this.roomId = await claimCode();
    this.#isSought = this.roomName === ROOM_NAMES.quick;
    this.maxClients = MOST_SNAKES + (this.#isSought ? 0 : MOST_WATCHERS);
    const table = new Table({
      code: this.roomId,
      isQuick: this.#isSought,
      timings,
      now: () => performance.now(),
      secret: () => randomInt(2 ** 32),
      tell: (id, type, news) => this.clients.get(id)?.send(type, news),
      tellAll: (type, news) => this.broadcast<string>(type, news),
    });
    this.#table = table;

    this.#hear('turn', (client, turn) => table.turn(client.sessionId, turn) || client.leave(MISCONDUCT_CODE));
    this.#hear('ready', ({ sessionId }, isReady) => table.ready(sessionId, isReady));
    this.#hear('bots', ({ sessionId }, count) => table.bots(sessionId, count));
    this.#hear('seated', ({ sessionId }, wantsSeat) => table.seated(sessionId, wantsSeat));
    this.#hear('name', ({ sessionId }, name) => table.rename(sessionId, name));
    this.#hear('ping', (client, sent) => client.send('pong', sent));
    this.onMessage('*', (client) => client.leave(MISCONDUCT_CODE));
  }

  override onJoin({ sessionId }: Client, options: JoinOptions): void {
    const refusal = this.#isClosing ? 'closing' : this.#table.join(sessionId, options);
    if (refusal) throw refused(refusal);
    this.#schedule();
  }

  override onDrop(client: Client): void {
    // Rooms that are made and dropped must not fill the server.
    const holdMs = this.#table.holdMs(this.house.rooms.size * 2 <= this.house.mostRooms);
    // When the time is up, Colyseus calls `onLeave`.
    this.allowReconnection(client, holdMs / 1000).catch(() => {});
    this.#table.drop(client.sessionId);
    this.#schedule();
  }

  override onReconnect({ sessionId }: Client): void {
    this.#table.comeBack(sessionId);
    this.#schedule();
  }

  override onLeave({ sessionId }: Client): void {
    this.#table.leave(sessionId);
    this.#schedule();
  }

  override onBeforeShutdown(): void {
    this.closeAfterRound();
  }

  override onDispose(): void {
    clearTimeout(this.#timer);
    this.house.rooms.delete(this);
  }

  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof ServerError)) complain(error.cause ?? error);
  }

  isMidRound(): boolean {
    return this.#table?.isMidRound() === true;
  }

  closeAfterRound(): void {
    this.#isClosing = true;
    if (this.#table) this.#schedule();
  }

  /** Says farewell, and closes every connection. */
  close(): void {
    if (!this.house.rooms.delete(this) || !this.#table) return;
    clearTimeout(this.#timer);
    this.broadcast('farewell', 'closing');
    this.disconnect(CloseCode.SERVER_SHUTDOWN).catch(complain);
  }

  #hear<Type extends keyof Requests>(
    type: Type,
    handle: (client: Client, request: Requests[Type]) => unknown,
  ): void {
    this.onMessage(type, (client: Client, message: unknown) => {
      const { success, output } = v.safeParse(REQUESTS[type], message);
      if (success) handle(client, output as Requests[Type]);
      else client.leave(MISCONDUCT_CODE);
      // The two that come all the time move no deadline.
      if (type !== 'turn' && type !== 'ping') this.#schedule();
    });
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.house.rooms.has(this)) return;
    if (this.#isClosing && !this.#table.isMidRound()) {
      this.close();
      return;
    }
    const { dueAt, hasPlayed } = this.#table;
    if (dueAt === undefined) return;
    const lastCallAt = dueAt - LAST_CALL_SHARE * this.house.timings.quickStartMs;
    if (this.#isSought && (hasPlayed || performance.now() >= lastCallAt)) {
      this.#isSought = false;
      this.setMatchmaking({ private: true, maxClients: MOST_SNAKES + MOST_WATCHERS }).catch(complain);
    }
    const delay = (this.#isSought ? lastCallAt : dueAt) - performance.now();
    this.#timer = setTimeout(() => this.#wake(dueAt), Math.max(0, Math.ceil(delay)));
  }

  #wake(dueAt: number): void {
    try {
      const isStep = this.#table.isMidRound();
      this.#table.advance();
      if (isStep && this.#table.dueAt !== dueAt) lateness.publish(performance.now() - dueAt);
      this.#schedule();
    } catch (error) {
      complain(error);
      this.close();
    }
  }
}

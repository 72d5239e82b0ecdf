import { randomInt } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { type Client, CloseCode, Room, ServerError } from '@colyseus/core';
import * as v from 'valibot';
import { MOST_SNAKES } from '../../modes/contest';
import {
  type JoinOptions,
  POLICY_VIOLATION_CODE,
  REQUESTS,
  type Requests,
  ROOM_NAMES,
} from '../../online/protocol';
import { RoomLobby, type Timings } from '../lobby/lobby';
import { MAX_WATCHERS } from '../lobby/participants';
import { logError } from '../log';
import { joinError } from './join-error';
import { claimCode } from './room-codes';

/** What the rooms of one process share. */
export interface RoomRegistry {
  readonly rooms: Set<SnakeRoom>;
  readonly maxRooms: number;
  readonly timings: Timings;
}

/** For the benchmark: how many milliseconds after its deadline each step was sent. */
const lateness = channel('snake:step-lateness');

/** A quick room takes no new players in this last part of its wait, so that all have time to connect. */
const UNLIST_SHARE = 0.15;

/** The Colyseus room: passes connections, messages and time to a `RoomLobby`. */
export class SnakeRoom extends Room {
  override seatReservationTimeout = 10;
  // There is no Colyseus state to patch, and this timer cannot be switched off.
  override patchRate = 60_000;

  #registry!: RoomRegistry;
  #lobby!: RoomLobby;
  #timer: NodeJS.Timeout | undefined;
  #isListed = false;
  #isClosing = false;

  override async onCreate({ registry }: { registry: RoomRegistry }): Promise<void> {
    this.#registry = registry;
    const { rooms, maxRooms, timings } = registry;
    if (rooms.size >= maxRooms) throw joinError('serverFull');
    rooms.add(this);
    this.roomId = await claimCode();
    this.#isListed = this.roomName === ROOM_NAMES.quick;
    this.maxClients = MOST_SNAKES + (this.#isListed ? 0 : MAX_WATCHERS);
    const lobby = new RoomLobby({
      code: this.roomId,
      isQuick: this.#isListed,
      timings,
      now: () => performance.now(),
      randomSeed: () => randomInt(2 ** 32),
      send: (id, type, message) => this.clients.get(id)?.send(type, message),
      broadcast: (type, message) => this.broadcast<string>(type, message),
    });
    this.#lobby = lobby;

    this.#onRequest(
      'turn',
      (client, turn) => lobby.turn(client.sessionId, turn) || client.leave(POLICY_VIOLATION_CODE),
    );
    this.#onRequest('ready', ({ sessionId }, isReady) => lobby.ready(sessionId, isReady));
    this.#onRequest('bots', ({ sessionId }, count) => lobby.bots(sessionId, count));
    this.#onRequest('seated', ({ sessionId }, wantsSeat) => lobby.seated(sessionId, wantsSeat));
    this.#onRequest('name', ({ sessionId }, name) => lobby.rename(sessionId, name));
    this.#onRequest('ping', (client, sent) => client.send('pong', sent));
    this.onMessage('*', (client) => client.leave(POLICY_VIOLATION_CODE));
  }

  override onJoin({ sessionId }: Client, options: JoinOptions): void {
    const refusal = this.#isClosing ? 'closing' : this.#lobby.join(sessionId, options);
    if (refusal) throw joinError(refusal);
    this.#schedule();
  }

  override onDrop(client: Client): void {
    // Long holds need half of the rooms free, so that abandoned rooms cannot fill the server.
    const holdMs = this.#lobby.holdMs(this.#registry.rooms.size * 2 <= this.#registry.maxRooms);
    // When the time is up, Colyseus calls `onLeave`.
    this.allowReconnection(client, holdMs / 1000).catch(() => {});
    this.#lobby.drop(client.sessionId);
    this.#schedule();
  }

  override onReconnect({ sessionId }: Client): void {
    this.#lobby.reconnect(sessionId);
    this.#schedule();
  }

  override onLeave({ sessionId }: Client): void {
    this.#lobby.leave(sessionId);
    this.#schedule();
  }

  override onBeforeShutdown(): void {
    this.closeAfterRound();
  }

  override onDispose(): void {
    clearTimeout(this.#timer);
    this.#registry.rooms.delete(this);
  }

  override onUncaughtException(error: Error): void {
    if (!(error.cause instanceof ServerError)) logError(error.cause ?? error);
  }

  isMidRound(): boolean {
    return this.#lobby?.isMidRound() === true;
  }

  closeAfterRound(): void {
    this.#isClosing = true;
    if (this.#lobby) this.#schedule();
  }

  /** Sends `farewell`, and closes every connection. */
  close(): void {
    if (!this.#registry.rooms.delete(this) || !this.#lobby) return;
    clearTimeout(this.#timer);
    this.broadcast('farewell', 'closing');
    this.disconnect(CloseCode.SERVER_SHUTDOWN).catch(logError);
  }

  #onRequest<Type extends keyof Requests>(
    type: Type,
    handle: (client: Client, request: Requests[Type]) => unknown,
  ): void {
    this.onMessage(type, (client: Client, message: unknown) => {
      const { success, output } = v.safeParse(REQUESTS[type], message);
      if (success) handle(client, output as Requests[Type]);
      else client.leave(POLICY_VIOLATION_CODE);
      // These two are frequent, and never change a deadline.
      if (type !== 'turn' && type !== 'ping') this.#schedule();
    });
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.#registry.rooms.has(this)) return;
    if (this.#isClosing && !this.#lobby.isMidRound()) {
      this.close();
      return;
    }
    const { dueAt, hasPlayed } = this.#lobby;
    if (dueAt === undefined) return;
    const unlistAt = dueAt - UNLIST_SHARE * this.#registry.timings.quickStartMs;
    if (this.#isListed && (hasPlayed || performance.now() >= unlistAt)) {
      this.#isListed = false;
      this.setMatchmaking({ private: true, maxClients: MOST_SNAKES + MAX_WATCHERS }).catch(logError);
    }
    const delay = (this.#isListed ? unlistAt : dueAt) - performance.now();
    this.#timer = setTimeout(() => this.#onTimer(dueAt), Math.max(0, Math.ceil(delay)));
  }

  #onTimer(dueAt: number): void {
    try {
      const isStep = this.#lobby.isMidRound();
      this.#lobby.advance();
      if (isStep && this.#lobby.dueAt !== dueAt) lateness.publish(performance.now() - dueAt);
      this.#schedule();
    } catch (error) {
      logError(error);
      this.close();
    }
  }
}

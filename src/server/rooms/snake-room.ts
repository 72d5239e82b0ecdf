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
import { HeldSeats } from './held-seats';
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
/** With spare places, since a player who comes back with a key counts twice until they are in. */
const MAX_CLIENTS = 2 * MOST_SNAKES + MAX_WATCHERS;

/** The Colyseus room: passes connections, messages and time to a `RoomLobby`. */
export class SnakeRoom extends Room {
  override seatReservationTimeout = 10;
  // There is no Colyseus state to patch, and this timer cannot be switched off.
  override patchRate = 60_000;

  #registry!: RoomRegistry;
  #lobby!: RoomLobby;
  readonly #heldSeats = new HeldSeats();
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
    this.maxClients = this.#isListed ? MOST_SNAKES : MAX_CLIENTS;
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
    this.#onRequest('seen', ({ sessionId }, tick) => lobby.seen(sessionId, tick));
    this.#onRequest('react', ({ sessionId }, reaction) => lobby.react(sessionId, reaction));
    this.#onRequest('ping', (client, sent) => client.send('pong', sent));
    this.onMessage('*', (client) => client.leave(POLICY_VIOLATION_CODE));
  }

  override onJoin({ sessionId }: Client, options: JoinOptions): void {
    const holder = this.#lobby.holderOf(options.key);
    const replacedId = holder?.id;
    const refusal = this.#isClosing && !holder ? 'closing' : this.#lobby.join(sessionId, options);
    if (refusal) throw joinError(refusal);
    if (replacedId) {
      this.#heldSeats.release(replacedId);
      const replaced = this.clients.get(replacedId);
      replaced?.send('farewell', 'otherTab');
      replaced?.leave(CloseCode.CONSENTED);
    }
    this.#schedule();
  }

  override onDrop(client: Client): void {
    if (!this.#lobby.has(client.sessionId)) return;
    const reconnection = this.allowReconnection(client, 'manual');
    reconnection.catch(() => {});
    // For a connection that never finished joining, Colyseus returns a rejected promise and calls `onLeave`.
    if (reconnection.reject) this.#holdSeat(client.sessionId, () => reconnection.reject(false));
  }

  override onReconnect({ sessionId }: Client): void {
    this.#heldSeats.release(sessionId);
    this.#lobby.reconnect(sessionId);
    this.#schedule();
  }

  /** Colyseus also calls this for a drop in the middle of joining or reconnecting, after which no token is valid. */
  override onLeave({ sessionId }: Client, code?: number): void {
    if (code !== CloseCode.CONSENTED && this.#lobby.hasKey(sessionId)) this.#holdSeat(sessionId);
    else this.#leave(sessionId);
  }

  /** The matchmaker calls this by name, also from other processes. */
  knowsKey(key: string): boolean {
    return this.#lobby.holderOf(key) !== undefined;
  }

  override onBeforeShutdown(): void {
    this.closeAfterRound();
  }

  override onDispose(): void {
    clearTimeout(this.#timer);
    this.#heldSeats.releaseAll();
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

  #holdSeat(id: string, invalidateToken?: () => void): void {
    const { rooms, maxRooms } = this.#registry;
    if (!rooms.has(this)) return;
    const onRelease = (): void => {
      invalidateToken?.();
      this.autoDispose = this.#heldSeats.isEmpty;
    };
    // Long holds need half of the rooms free, so that abandoned rooms cannot fill the server.
    this.#heldSeats.hold(id, this.#lobby.holdMs(rooms.size * 2 <= maxRooms), onRelease, () =>
      this.#leave(id),
    );
    this.autoDispose = false;
    this.#lobby.drop(id);
    this.#schedule();
  }

  #leave(id: string): void {
    this.#lobby.leave(id);
    this.#heldSeats.release(id);
    this.#schedule();
  }

  #onRequest<Type extends keyof Requests>(
    type: Type,
    handle: (client: Client, request: Requests[Type]) => unknown,
  ): void {
    this.onMessage(type, (client: Client, message: unknown) => {
      const { success, output } = v.safeParse(REQUESTS[type], message);
      if (success) handle(client, output as Requests[Type]);
      else client.leave(POLICY_VIOLATION_CODE);
      // These are frequent, and never change a deadline.
      if (type !== 'turn' && type !== 'seen' && type !== 'ping') this.#schedule();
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
      this.setMatchmaking({ private: true, maxClients: MAX_CLIENTS }).catch(logError);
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

import type { RoomProblem } from './problems';
import { type JoinOptions, REFUSALS, type Requests, SEAT_HELD_SECONDS } from './protocol';
import type { JoinCall, openSocket as OpenSocket, RoomSocket } from './room-sdk';
import { createMessageValidator, type Message } from './server-messages';

const HEARTBEAT_MS = 1000;
/** So that the round trip is known before the first round. */
const FIRST_PINGS_MS = [0, 150, 300, 450];
/** Counted instead of timed, so that a frozen or throttled page does not take its pause for a lost connection. */
const MAX_MISSED_HEARTBEATS = 2;
const SLOW_MS = 200;
const JOIN_TIMEOUT_MS = 10_000;
const RECONNECT_TIMEOUT_MS = 4000;
/** From the start of one attempt to the start of the next. */
const RETRY_MS = 1000;
/** A page that was frozen wakes with its time up, and often before its network. */
const FEWEST_ATTEMPTS = 4;
/** These pass, so they are no reason to stop reconnecting. */
const PASSING: readonly RoomProblem[] = ['unanswered', 'tooManyTries'];

export interface ConnectionStatus {
  quality: 'good' | 'slow' | 'reconnecting' | 'lost';
  roundTripMs: number | undefined;
}

export interface Connection {
  status(): ConnectionStatus;
  token(): string | undefined;
  /** Drops the message while disconnected. */
  send<Type extends keyof Requests>(type: Type, request: Requests[Type]): void;
  leave(): void;
  /** Leaves, and reports the problem to `onEnd`. */
  end(problem: RoomProblem): void;
}

export interface ConnectionSetup {
  openSocket: typeof OpenSocket;
  server: string;
  call: JoinCall;
  /** The room and options with which to join again if the token is refused. A key in them finds the same seat. */
  rejoinTarget(): { room: string; options: JoinOptions } | undefined;
  /** Whether the server takes `seen`. */
  sendsSeen: boolean;
  onMessage(message: Message): void;
  onRoundTrip(ms: number): void;
  onStatus(): void;
  /** Called once, unless the player leaves first. */
  onEnd(problem: RoomProblem): void;
}

/** The SDK's codes for a request that the matchmaker refused. */
const isMatchmakerCode = (code: unknown): boolean => typeof code === 'number' && code >= 520 && code <= 526;

function roomProblemIn(error: unknown): RoomProblem {
  const { message, code } = (error ?? {}) as { message?: unknown; code?: unknown };
  const refusal = REFUSALS.find((each) => each === message);
  return refusal ?? (isMatchmakerCode(code) ? 'noSuchRoom' : 'unanswered');
}

/** Joins a room, and reconnects whenever the socket closes or goes silent. */
export function connect(setup: ConnectionSetup): Connection {
  let socket: RoomSocket | undefined;
  let currentAttempt = new AbortController();
  let token: string | undefined;
  let hasEnded = false;
  let missedHeartbeats = 0;
  let roundTrips: number[] = [];

  function leave(): void {
    hasEnded = true;
    socket?.leave();
    socket = undefined;
    currentAttempt.abort();
  }

  function end(problem: RoomProblem): void {
    if (hasEnded) return;
    leave();
    setup.onEnd(problem);
  }

  function sendSeen(tick: number): void {
    if (setup.sendsSeen) socket?.send('seen', tick);
  }

  function handleMessage(message: Message): void {
    if (message.type === 'step') sendSeen(message.payload[0]);
    if (message.type === 'farewell') end(message.payload);
    else if (message.type !== 'pong') setup.onMessage(message);
    else {
      const ms = performance.now() - message.payload;
      if (ms < 0 || ms > JOIN_TIMEOUT_MS) return;
      roundTrips = [...roundTrips.slice(-2), ms];
      setup.onRoundTrip(ms);
      setup.onStatus();
    }
  }

  function startHeartbeat(signal: AbortSignal): void {
    const ping = (): void => socket?.send('ping', performance.now());
    const firstPings = FIRST_PINGS_MS.map((ms) => setTimeout(ping, ms));
    const heartbeat = setInterval(() => {
      if (missedHeartbeats >= MAX_MISSED_HEARTBEATS) return onDrop();
      missedHeartbeats += 1;
      ping();
      if (missedHeartbeats > 1) setup.onStatus();
    }, HEARTBEAT_MS);
    signal.addEventListener('abort', () => {
      firstPings.forEach(clearTimeout);
      clearInterval(heartbeat);
    });
  }

  /** Resolves with the problem, if there was one. */
  async function open(call: JoinCall, timeoutMs: number): Promise<RoomProblem | undefined> {
    const attempt = new AbortController();
    currentAttempt = attempt;
    const timer = setTimeout(() => attempt.abort(), timeoutMs);
    const validate = createMessageValidator();

    function onMessage(type: unknown, body: unknown): void {
      missedHeartbeats = 0;
      const message = validate(type, body);
      if (message === 'bad') end('badMessage');
      else if (message !== 'ignored') handleMessage(message);
    }

    function onInvalidMessage(error: unknown): void {
      console.warn(error);
      end('badMessage');
    }

    try {
      socket = await setup.openSocket(
        setup.server,
        call,
        { onMessage, onInvalidMessage, onClose: onDrop },
        attempt.signal,
      );
      token = socket.token();
      missedHeartbeats = 0;
      roundTrips = [];
      startHeartbeat(attempt.signal);
      // From the first one on, the server takes silence for a lost line.
      sendSeen(0);
      setup.onStatus();
      return undefined;
    } catch (error) {
      attempt.abort();
      return roomProblemIn(error);
    } finally {
      clearTimeout(timer);
    }
  }

  function rejoin(): Promise<RoomProblem | undefined> | RoomProblem {
    const target = setup.rejoinTarget();
    return target ? open({ method: 'joinById', ...target }, RECONNECT_TIMEOUT_MS) : 'noSuchRoom';
  }

  /** Tries for as long as the server holds the seat: with the token until that is refused, and then by joining. */
  async function reconnect(held: string): Promise<void> {
    const deadline = performance.now() + SEAT_HELD_SECONDS * 1000;
    let isRefused = false;
    for (let attempts = 1; !hasEnded; attempts++) {
      const startedAt = performance.now();
      const problem = await (isRefused
        ? rejoin()
        : open({ method: 'reconnect', token: held }, RECONNECT_TIMEOUT_MS));
      if (!problem || hasEnded) return;
      if (!PASSING.includes(problem)) {
        if (isRefused) return end(problem === 'noSuchRoom' ? 'roomGone' : problem);
        isRefused = true;
      } else if (performance.now() > deadline && attempts >= FEWEST_ATTEMPTS)
        return end(problem === 'unanswered' ? 'lost' : problem);
      else await new Promise((resolve) => setTimeout(resolve, startedAt + RETRY_MS - performance.now()));
    }
  }

  function onDrop(): void {
    if (!socket || !token) return;
    socket = undefined;
    currentAttempt.abort();
    setup.onStatus();
    void reconnect(token);
  }

  if (setup.call.method === 'reconnect') void reconnect(setup.call.token);
  else void open(setup.call, JOIN_TIMEOUT_MS).then((problem) => problem && end(problem));

  return {
    status() {
      if (!socket) return { quality: hasEnded ? 'lost' : 'reconnecting', roundTripMs: undefined };
      // The median, so that one late pong does not make the indicator flicker.
      const roundTripMs = [...roundTrips].sort((a, b) => a - b)[(roundTrips.length - 1) >> 1];
      const isSlow = missedHeartbeats > 1 || (roundTripMs ?? 0) > SLOW_MS;
      return { quality: isSlow ? 'slow' : 'good', roundTripMs };
    },
    token: () => token,
    send: (type, request) => socket?.send(type, request),
    leave,
    end,
  };
}

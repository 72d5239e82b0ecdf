import { createNewsCheck, type Message } from './news';
import type { RoomProblem } from './problems';
import { type JoinOptions, REFUSALS, type Requests, SEAT_HELD_SECONDS } from './protocol';
import type { Call, dial as Dial, Line } from './room-sdk';

const BEAT_MS = 1000;
/** So that the round trip is known before the first round. */
const FIRST_PINGS_MS = [0, 150, 300, 450];
/** Beats, not time: a page that was frozen or throttled has not listened, and must not blame the line. */
const SILENT_BEATS = 2;
const SLOW_MS = 200;
const JOIN_PATIENCE_MS = 10_000;
const RETURN_PATIENCE_MS = 4000;
const RETRY_MS = 1000;

export interface ConnectionStatus {
  quality: 'good' | 'slow' | 'reconnecting' | 'lost';
  roundTripMs: number | undefined;
}

export interface Connection {
  reception(): ConnectionStatus;
  token(): string | undefined;
  /** What is sent while the line is down is dropped. */
  send<Type extends keyof Requests>(type: Type, request: Requests[Type]): void;
  leave(): void;
}

export interface ConnectionSetup {
  dial: typeof Dial;
  server: string;
  call: Call;
  /** How to come in anew if the seat is no longer held. */
  wayBack(): { room: string; options: JoinOptions } | undefined;
  onNews(message: Message): void;
  onRoundTrip(ms: number): void;
  onReception(): void;
  /** Once, unless the player leaves first. */
  onEnd(roomProblem: RoomProblem): void;
}

/** The SDK's codes for a matchmaker that has answered no. */
const isMatchmakerCode = (code: unknown): boolean => typeof code === 'number' && code >= 520 && code <= 526;

function roomProblemIn(error: unknown): RoomProblem {
  const { message, code } = (error ?? {}) as { message?: unknown; code?: unknown };
  const refusal = REFUSALS.find((each) => each === message);
  return refusal ?? (isMatchmakerCode(code) ? 'noSuchRoom' : 'unanswered');
}

/** A place in a room, kept through whatever happens to the sockets that carry it. */
export function connect(setup: ConnectionSetup): Connection {
  let line: Line | undefined;
  let hangUp = new AbortController();
  let token: string | undefined;
  let hasEnded = false;
  let silentBeats = 0;
  let roundTrips: number[] = [];

  function leave(): void {
    hasEnded = true;
    line?.leave();
    line = undefined;
    hangUp.abort();
  }

  function end(roomProblem: RoomProblem): void {
    if (hasEnded) return;
    leave();
    setup.onEnd(roomProblem);
  }

  function take(message: Message): void {
    if (message.type === 'farewell') end(message.news);
    else if (message.type !== 'pong') setup.onNews(message);
    else {
      const ms = performance.now() - message.news;
      if (ms < 0 || ms > JOIN_PATIENCE_MS) return;
      roundTrips = [...roundTrips.slice(-2), ms];
      setup.onRoundTrip(ms);
      setup.onReception();
    }
  }

  function keepWatch(signal: AbortSignal): void {
    const ping = (): void => line?.send('ping', performance.now());
    const firstPings = FIRST_PINGS_MS.map((ms) => setTimeout(ping, ms));
    const beat = setInterval(() => {
      if (silentBeats >= SILENT_BEATS) return onDrop();
      silentBeats += 1;
      ping();
      if (silentBeats > 1) setup.onReception();
    }, BEAT_MS);
    signal.addEventListener('abort', () => {
      firstPings.forEach(clearTimeout);
      clearInterval(beat);
    });
  }

  /** Gives what went wrong, if anything did. */
  async function open(call: Call, patienceMs: number): Promise<RoomProblem | undefined> {
    const attempt = new AbortController();
    hangUp = attempt;
    const timer = setTimeout(() => attempt.abort(), patienceMs);
    const check = createNewsCheck();

    function onMessage(type: unknown, news: unknown): void {
      silentBeats = 0;
      const message = check(type, news);
      if (message === 'bad') end('badNews');
      else if (message !== 'passedOver') take(message);
    }

    function onGarbage(error: unknown): void {
      console.warn(error);
      end('badNews');
    }

    try {
      line = await setup.dial(setup.server, call, { onMessage, onGarbage, onClose: onDrop }, attempt.signal);
      token = line.token();
      silentBeats = 0;
      roundTrips = [];
      keepWatch(attempt.signal);
      setup.onReception();
      return undefined;
    } catch (error) {
      attempt.abort();
      return roomProblemIn(error);
    } finally {
      clearTimeout(timer);
    }
  }

  async function comeInAnew(): Promise<void> {
    const way = setup.wayBack();
    const roomProblem = way ? await open({ method: 'joinById', ...way }, JOIN_PATIENCE_MS) : 'noSuchRoom';
    if (roomProblem) end(roomProblem === 'noSuchRoom' ? 'roomGone' : roomProblem);
  }

  /** Tries for as long as the server holds the seat. */
  async function comeBack(held: string): Promise<void> {
    const deadline = performance.now() + SEAT_HELD_SECONDS * 1000;
    while (!hasEnded) {
      const roomProblem = await open({ method: 'reconnect', token: held }, RETURN_PATIENCE_MS);
      if (!roomProblem || hasEnded) return;
      if (roomProblem !== 'unanswered' && roomProblem !== 'tooManyTries') return comeInAnew();
      if (performance.now() > deadline) return end('lost');
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  function onDrop(): void {
    if (!line || !token) return;
    line = undefined;
    hangUp.abort();
    setup.onReception();
    void comeBack(token);
  }

  if (setup.call.method === 'reconnect') void comeBack(setup.call.token);
  else void open(setup.call, JOIN_PATIENCE_MS).then((roomProblem) => roomProblem && end(roomProblem));

  return {
    reception() {
      if (!line) return { quality: hasEnded ? 'lost' : 'reconnecting', roundTripMs: undefined };
      // The middle one, so that one late answer does not make the sign flicker.
      const roundTripMs = [...roundTrips].sort((a, b) => a - b)[(roundTrips.length - 1) >> 1];
      const isSlow = silentBeats > 1 || (roundTripMs ?? 0) > SLOW_MS;
      return { quality: isSlow ? 'slow' : 'good', roundTripMs };
    },
    token: () => token,
    send: (type, request) => line?.send(type, request),
    leave,
  };
}

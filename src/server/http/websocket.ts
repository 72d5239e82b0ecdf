import type { IncomingMessage, Server } from 'node:http';
import { Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { MISCONDUCT_CODE } from '../../online/protocol';
import type { Quotas } from '../limits/connection-limits';
import { Allowance } from '../limits/rate-limits';
import type { Callers } from './client-address';
import { isValidFrame, MAX_FRAME_BYTES } from './frame-validation';

/** A process's id and a room's, and the secrets of a seat. */
const SEAT_URL = /^\/[\w-]{1,32}\/[A-Z]{5}\?sessionId=[\w-]{1,32}(&[\w=&-]{0,200})?$/;
const GREETING_MS = 10_000;
/** Messages that a stalled network has held up arrive together. */
const BURST_SECONDS = 3;
const MAX_UNREAD_BYTES = 256 * 1024;
const LAST_WORD_MS = 1000;

/** Stands between a socket and Colyseus, which then hears only frames of the right shape and number. */
function guard(socket: WebSocket, messagesPerSecond: number): void {
  const allowance = new Allowance(messagesPerSecond * BURST_SECONDS, BURST_SECONDS * 1000);
  let timer = setTimeout(() => socket.terminate(), GREETING_MS);
  let state: 'greeting' | 'joined' | 'expelled' = 'greeting';
  socket.once('close', () => clearTimeout(timer));

  function isProper(event: string, frame: Buffer): boolean {
    if (!allowance.take(performance.now()) || socket.bufferedAmount > MAX_UNREAD_BYTES) return false;
    if (event !== 'message') return true;
    if (state === 'joined') return isValidFrame(frame);
    clearTimeout(timer);
    state = 'joined';
    return frame[0] === Protocol.JOIN_ROOM;
  }

  const emit = socket.emit.bind(socket);
  socket.emit = (event: string, ...args: unknown[]): boolean => {
    if (event !== 'message' && event !== 'ping' && event !== 'pong') return emit(event, ...args);
    if (state === 'expelled') return false;
    if (socket.readyState === socket.OPEN && isProper(event, args[0] as Buffer)) return emit(event, ...args);
    state = 'expelled';
    socket.close(MISCONDUCT_CODE);
    // It may be flooding, and need not answer the close.
    socket.pause();
    clearTimeout(timer);
    timer = setTimeout(() => socket.terminate(), LAST_WORD_MS);
    return false;
  };
}

class GuardedTransport extends WebSocketTransport {
  constructor(messagesPerSecond: number) {
    super({ noServer: true, maxPayload: MAX_FRAME_BYTES });
    this.wss.prependListener('connection', (socket: WebSocket) => guard(socket, messagesPerSecond));
  }
}

/** The origin needs no check here: a seat's secret comes only from a request whose origin was checked. */
export function acceptSockets(
  server: Server,
  callers: Callers,
  quotas: Quotas,
  messagesPerSecond: number,
): void {
  function admit(request: IncomingMessage): boolean {
    const { socket, url = '' } = request;
    const address = callers.addressOf(request);
    const sessionId = /[?&]sessionId=([\w-]+)/.exec(url)?.[1];
    const status = !SEAT_URL.test(url)
      ? '404 Not Found'
      : quotas.whyNotConnect(address, sessionId) && '503 Full';
    if (status) {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    } else quotas.connections.add(address, socket);
    return !status;
  }
  new GuardedTransport(messagesPerSecond).attachToServer(server, { filter: admit });
}

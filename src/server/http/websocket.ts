import type { IncomingMessage, Server } from 'node:http';
import { Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { POLICY_VIOLATION_CODE } from '../../online/protocol';
import { clientAddress, type TrustProxy } from '../limits/client-address';
import type { ConnectionLimiter } from '../limits/connection-limits';
import { messageRateLimit } from '../limits/rate-limits';
import { isValidFrame, MAX_FRAME_BYTES } from './frame-validation';

/** `/<process id>/<room code>?sessionId=…`, and a reconnection token if there is one. */
const SEAT_URL = /^\/[\w-]{1,32}\/[A-Z]{5}\?sessionId=[\w-]{1,32}(&[\w=&-]{0,200})?$/;
const JOIN_TIMEOUT_MS = 10_000;
const CLOSE_TIMEOUT_MS = 1000;
const MAX_UNREAD_BYTES = 256 * 1024;

/** Intercepts a socket's events, so that Colyseus gets only valid frames within the rate limit. */
function filterFrames(socket: WebSocket, messagesPerSecond: number): void {
  const countMessage = messageRateLimit(messagesPerSecond);
  let timer = setTimeout(() => socket.terminate(), JOIN_TIMEOUT_MS);
  let state: 'joining' | 'joined' | 'rejected' = 'joining';
  socket.once('close', () => clearTimeout(timer));

  function accept(event: string, frame: Buffer): boolean {
    if (socket.readyState !== socket.OPEN || socket.bufferedAmount > MAX_UNREAD_BYTES) return false;
    if (event !== 'message') return true;
    if (state === 'joined') return isValidFrame(frame);
    clearTimeout(timer);
    state = 'joined';
    return frame[0] === Protocol.JOIN_ROOM;
  }

  function reject(): void {
    if (state === 'rejected') return;
    state = 'rejected';
    socket.close(POLICY_VIOLATION_CODE);
    // The client may keep flooding, and never answer the close frame.
    socket.pause();
    clearTimeout(timer);
    timer = setTimeout(() => socket.terminate(), CLOSE_TIMEOUT_MS);
  }

  const emit = socket.emit.bind(socket);
  socket.emit = (event: string, ...args: unknown[]): boolean => {
    if (event !== 'message' && event !== 'ping' && event !== 'pong') return emit(event, ...args);
    if (state === 'rejected' || !accept(event, args[0] as Buffer)) reject();
    else countMessage().then(() => emit(event, ...args), reject);
    return true;
  };
}

class FilteredTransport extends WebSocketTransport {
  constructor(messagesPerSecond: number) {
    super({ noServer: true, maxPayload: MAX_FRAME_BYTES });
    this.wss.prependListener('connection', (socket: WebSocket) => filterFrames(socket, messagesPerSecond));
  }
}

/** The origin needs no check here: a session id comes only from a request whose origin was checked. */
export function acceptWebSockets(
  server: Server,
  isProxy: TrustProxy,
  connections: ConnectionLimiter,
  messagesPerSecond: number,
): void {
  function allowUpgrade(request: IncomingMessage): boolean {
    const { socket, url = '' } = request;
    const address = clientAddress(request, isProxy);
    const sessionId = /[?&]sessionId=([\w-]+)/.exec(url)?.[1] ?? '';
    const status = !SEAT_URL.test(url)
      ? '404 Not Found'
      : !connections.takePass(sessionId) && connections.refusalFor(address) && '503 Full';
    if (status) {
      socket.on('error', () => socket.destroy());
      socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    } else connections.add(address, socket);
    return !status;
  }
  new FilteredTransport(messagesPerSecond).attachToServer(server, { filter: allowUpgrade });
}

import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { PROTOCOL_VERSION } from '../../../src/online/protocol.ts';

export const OPTIONS = JSON.stringify({ protocol: PROTOCOL_VERSION, name: '' });

export async function post(url: string, path: string, body = OPTIONS, headers = {}) {
  const response = await fetch(`${url}matchmake/${path}`, { method: 'POST', body, headers });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

export function socketTo(url: string, { processId, roomId, sessionId }, more = '') {
  return new WebSocket(`${url.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}${more}`);
}

/** A connection without the SDK, which can send anything. */
export async function joinRaw(url: string, path: string, sendsJoin = true) {
  const socket = socketTo(url, await post(url, path));
  const closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
  await once(socket, 'message');
  if (sendsJoin) socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return { socket, closed };
}

export function frameOf(type: string, payload: Iterable<number>) {
  return Buffer.of(Protocol.ROOM_DATA, 0xa0 + type.length, ...Buffer.from(type), ...payload);
}

import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import {
  ABILITIES,
  type Health,
  JOIN_OPTIONS,
  PROTOCOL_VERSION,
  REFUSALS,
  type Refusal,
} from '../../online/protocol';
import { clientAddress, type TrustProxy } from '../limits/client-address';
import type { ConnectionLimiter } from '../limits/connection-limits';
import { joinRateLimit } from '../limits/rate-limits';
import { logError } from '../log';
import type { Options } from '../options';
import { HTTP_STATUS, joinError } from '../rooms/join-error';
import { isReturning, reserveSeat } from '../rooms/reservations';
import { isAllowedOrigin, setCorsHeaders } from './cors';

const MAX_BODY_BYTES = 4096;
/** Longer than it takes to find out that another process has died. */
const MATCHMAKE_TIMEOUT_MS = 8000;
/** Heartbeats are eight messages a second, and a player must be left enough for turns. */
const MESSAGES_FOR_HEARTBEATS = 20;

interface ApiContext {
  options: Options;
  isProxy: TrustProxy;
  connections: ConnectionLimiter;
  isOpen(): boolean;
  addressForPhones(): string | undefined;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  if (response.headersSent) return;
  // Otherwise Node would read the rest of a refused body, to keep the connection alive.
  if (!response.req.complete && response.req.method === 'POST') response.setHeader('Connection', 'close');
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

function sendRefusal(response: ServerResponse, refusal: Refusal): void {
  sendJson(response, HTTP_STATUS[refusal], { error: refusal });
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  let body = Buffer.alloc(0);
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      body = Buffer.concat([body, chunk]);
      if (body.length > MAX_BODY_BYTES) throw new RangeError('The body is too long.');
    }
    return JSON.parse(body.toString());
  } catch {
    throw joinError('badRequest');
  }
}

/** The nearest refusal that the client has a message for. */
function knownAs(refusal: Refusal, body: unknown): Refusal {
  const knowsAddressFull = v.is(JOIN_OPTIONS, body) && body.abilities?.includes('addressFull');
  return refusal === 'addressFull' && !knowsAddressFull ? 'tooManyTries' : refusal;
}

/** Answers `/health` and `/matchmake/…`, and leaves the rest to `files`. */
export function handleRequests(context: ApiContext, files: RequestListener): RequestListener {
  const { options, isProxy, connections, isOpen, addressForPhones } = context;
  const mayJoin = joinRateLimit(options.limits.joinsPerMinute);
  const abilities = ABILITIES.filter(
    (ability) => ability !== 'heartbeat' || options.limits.messagesPerSecond >= MESSAGES_FOR_HEARTBEATS,
  );

  function health(request: IncomingMessage, response: ServerResponse): void {
    const allowsOrigin = isAllowedOrigin(request, options.origins);
    const address = allowsOrigin ? addressForPhones() : undefined;
    const status = isOpen() ? 'ok' : 'closing';
    const body: Health = {
      status,
      protocol: PROTOCOL_VERSION,
      allowsOrigin,
      address,
      abilities,
    };
    sendJson(response, isOpen() ? 200 : 503, body);
  }

  async function reserve(request: IncomingMessage, method: string, target: string): Promise<object> {
    if (!isAllowedOrigin(request, options.origins)) throw joinError('otherOrigin');
    const address = clientAddress(request, isProxy);
    if (!(await mayJoin(address))) throw joinError('tooManyTries');
    const body = await readJson(request);
    const refusal = isOpen() ? connections.refusalFor(address) : 'closing';
    // A player may come back to a server that is full or closing, to finish their round.
    if (refusal && !(await isReturning(method, target, body))) throw joinError(knownAs(refusal, body));
    const reservation = await connections.withPass(address, reserveSeat(method, target, body));
    // The connection will be counted by the process that has the room.
    if (reservation.processId !== matchMaker.processId) connections.takePass(reservation.sessionId);
    return reservation;
  }

  async function matchmake(response: ServerResponse, method: string, target: string): Promise<void> {
    const timer = setTimeout(sendRefusal, MATCHMAKE_TIMEOUT_MS, response, 'closing');
    try {
      sendJson(response, 200, await reserve(response.req, method, target));
    } catch (error) {
      const refusal = REFUSALS.find((known) => known === (error as Error).message);
      if (refusal) sendRefusal(response, refusal);
      else {
        logError(error);
        sendJson(response, 500, { error: 'serverError' });
      }
    }
    clearTimeout(timer);
  }

  return (request, response) => {
    const path = request.url?.split('?')[0] ?? '';
    const [, method, target = ''] = /^\/matchmake\/(\w+)\/(.*)$/.exec(path) ?? [];
    if (!method && path !== '/health') return files(request, response);
    setCorsHeaders(request, response);
    if (request.method === 'OPTIONS') response.writeHead(204).end();
    else if (method && request.method === 'POST') void matchmake(response, method, target);
    else if (!method && (request.method === 'GET' || request.method === 'HEAD')) health(request, response);
    else response.writeHead(405, { Allow: method ? 'POST' : 'GET, HEAD' }).end();
  };
}

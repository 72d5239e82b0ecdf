import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { type Health, PROTOCOL_VERSION, REFUSALS, type Refusal } from '../../online/protocol';
import type { Quotas } from '../limits/connection-limits';
import { logError } from '../log';
import { HTTP_STATUS, joinError } from '../rooms/join-error';
import { reserveSeat } from '../rooms/reservations';
import type { Callers } from './client-address';

const MAX_BODY_BYTES = 4096;
/** Longer than it takes to find out that another process has died. */
const PATIENCE_MS = 8000;

export interface Reception {
  callers: Callers;
  quotas: Quotas;
  isOpen(): boolean;
  addressForPhones(): string | undefined;
}

function answer(response: ServerResponse, status: number, body: object): void {
  if (response.headersSent) return;
  // A body that was refused unread must not be read after all.
  if (!response.req.complete && response.req.method === 'POST') response.setHeader('Connection', 'close');
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}

function refuse(response: ServerResponse, refusal: Refusal): void {
  answer(response, HTTP_STATUS[refusal], { error: refusal });
}

/** Every page may read the answers, so that one that is not allowed in can say why. There are no cookies. */
function allowReading({ headers }: IncomingMessage, response: ServerResponse): void {
  response.setHeader('Access-Control-Allow-Origin', headers.origin ?? '*');
  response.setHeader('Access-Control-Allow-Credentials', 'true');
  response.setHeader('Access-Control-Allow-Headers', 'Content-Type');
  response.setHeader('Access-Control-Max-Age', 7200);
  response.setHeader('Vary', 'Origin');
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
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

/** Answers `/health` and `/matchmake/…`, and leaves the rest to `files`. */
export function answerRequests(reception: Reception, files: RequestListener): RequestListener {
  const { callers, quotas, isOpen, addressForPhones } = reception;

  function health(request: IncomingMessage, response: ServerResponse): void {
    const allowsOrigin = callers.isFromAllowedPage(request);
    const address = allowsOrigin ? addressForPhones() : undefined;
    const status = isOpen() ? 'ok' : 'closing';
    const body: Health = { status, protocol: PROTOCOL_VERSION, allowsOrigin, address };
    answer(response, isOpen() ? 200 : 503, body);
  }

  async function matchmake(request: IncomingMessage, method: string, target: string): Promise<object> {
    if (!callers.isFromAllowedPage(request)) throw joinError('otherOrigin');
    const address = callers.addressOf(request);
    if (!quotas.mayTry(address, performance.now())) throw joinError('tooManyTries');
    const body = await bodyOf(request);
    // One who comes back has a round to finish, and their dead connection may still be counted.
    const refusal = method !== 'reconnect' && (isOpen() ? quotas.whyNotConnect(address) : 'closing');
    if (refusal) throw joinError(refusal);
    const reservation = await reserveSeat(method, target, body);
    if (method === 'reconnect') quotas.givePass(reservation.sessionId);
    return reservation;
  }

  function seat(request: IncomingMessage, response: ServerResponse, method: string, target: string): void {
    const timer = setTimeout(refuse, PATIENCE_MS, response, 'closing');
    matchmake(request, method, target)
      .then((reservation) => answer(response, 200, reservation))
      .catch((error: Error) => {
        const refusal = REFUSALS.find((known) => known === error.message);
        if (!refusal) logError(error);
        refuse(response, refusal ?? 'serverFull');
      })
      .finally(() => clearTimeout(timer));
  }

  return (request, response) => {
    const path = request.url?.split('?')[0] ?? '';
    const [, method, target = ''] = /^\/matchmake\/(\w+)\/(.*)$/.exec(path) ?? [];
    if (!method && path !== '/health') return files(request, response);
    allowReading(request, response);
    if (request.method === 'OPTIONS') response.writeHead(204).end();
    else if (method && request.method === 'POST') seat(request, response, method, target);
    else if (!method && (request.method === 'GET' || request.method === 'HEAD')) health(request, response);
    else response.writeHead(405, { Allow: method ? 'POST' : 'GET, HEAD' }).end();
  };
}

import { ServerError } from '@colyseus/core';
import type { Refusal } from '../../online/protocol';

export const HTTP_STATUS: Readonly<Record<Refusal, number>> = {
  badRequest: 400,
  otherOrigin: 403,
  noSuchRoom: 404,
  roomFull: 409,
  otherProtocol: 412,
  otherTab: 409,
  tooManyTries: 429,
  addressFull: 429,
  serverFull: 503,
  closing: 503,
};

/** Colyseus hands the message of such an error to the client, and does not log it. */
export function joinError(refusal: Refusal): ServerError {
  return new ServerError(HTTP_STATUS[refusal], refusal);
}

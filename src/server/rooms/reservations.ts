import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { CODE, JOIN_OPTIONS, type JoinOptions, PROTOCOL_VERSION, ROOM_NAMES } from '../../online/protocol';
import { joinError } from './join-error';
import type { SnakeRoom } from './snake-room';

const RECONNECT_BODY = v.object({ reconnectionToken: v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/)) });

/** The version comes first: another version's options may have any shape. */
function parseJoinOptions(body: unknown): JoinOptions {
  if (v.is(v.object({ protocol: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)) }), body))
    throw joinError('otherProtocol');
  const { success, output } = v.safeParse(JOIN_OPTIONS, body);
  if (!success) throw joinError('badRequest');
  return output;
}

async function joinByCode(code: string, options: JoinOptions): Promise<matchMaker.ISeatReservation> {
  const room = CODE.test(code) && (await matchMaker.driver.findOne({ roomId: code }));
  if (!room) throw joinError('noSuchRoom');
  return matchMaker.reserveSeatFor(room, options).catch(async () => {
    // If its process has died, the attempt has taken the room off the list.
    throw joinError((await matchMaker.driver.has(code)) ? 'roomFull' : 'noSuchRoom');
  });
}

async function reconnect(code: string, body: unknown): Promise<matchMaker.ISeatReservation> {
  const { success, output } = v.safeParse(RECONNECT_BODY, body);
  if (!success) throw joinError('badRequest');
  if (!CODE.test(code)) throw joinError('noSuchRoom');
  return matchMaker.reconnect(code, output).catch(() => {
    throw joinError('noSuchRoom');
  });
}

/** Whether the request is from a player who already has a place in that room. */
export async function isReturning(method: string, target: string, body: unknown): Promise<boolean> {
  if (method === 'reconnect') return true;
  const code = target.toUpperCase();
  if (method !== 'joinById' || !CODE.test(code) || !v.is(JOIN_OPTIONS, body) || !body.key) return false;
  if (!(await matchMaker.driver.has(code))) return false;
  return matchMaker.remoteRoomCall<SnakeRoom>(code, 'knowsKey', [body.key]).then(Boolean, () => false);
}

/** Allows four of Colyseus's matchmaking methods. The others would find a private room without its code. */
export async function reserveSeat(
  method: string,
  target: string,
  body: unknown,
): Promise<matchMaker.ISeatReservation> {
  if (method === 'reconnect') return reconnect(target.toUpperCase(), body);
  const options = parseJoinOptions(body);
  if (method === 'joinById') return joinByCode(target.toUpperCase(), options);
  if (method === 'create' && target === ROOM_NAMES.private) return matchMaker.create(target, options);
  if (method === 'joinOrCreate' && target === ROOM_NAMES.quick)
    return matchMaker.joinOrCreate(target, options);
  throw joinError('badRequest');
}

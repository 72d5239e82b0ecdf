import type { Refusal } from './protocol';

/** Why the server cannot be used at all. */
export type ServerProblem =
  | 'noServer'
  | 'badAddress'
  | 'insecure'
  | 'offline'
  | 'unreachable'
  | 'notRoomServer'
  | 'otherProtocol'
  | 'otherOrigin'
  | 'closing'
  | 'noSdk';

/** Why one room could not be joined, or has ended. */
export type RoomProblem =
  Refusal | 'badCode' | 'badLink' | 'justMissed' | 'unanswered' | 'lost' | 'roomGone' | 'badMessage';

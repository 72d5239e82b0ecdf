import type { Refusal } from './protocol';

/** Why no room can be entered at all. */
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

/** Why one room could not be entered, or has ended. */
export type RoomProblem =
  Refusal | 'badCode' | 'badLink' | 'justMissed' | 'unanswered' | 'lost' | 'roomGone' | 'badNews';

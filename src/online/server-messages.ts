import * as v from 'valibot';
import type { Rules } from '../engine/rules';
import { type RoomView, SERVER_MESSAGES, type ServerMessages, type Step } from './protocol';

export type Message = {
  [Type in keyof ServerMessages]: { type: Type; payload: ServerMessages[Type] };
}[keyof ServerMessages];

function isConsistentRoom({ members, you, host, champion }: RoomView): boolean {
  const hasOwnSkins = new Set(members.map(({ livery }) => livery)).size === members.length;
  return hasOwnSkins && [you, host, champion].every((index) => index === null || index < members.length);
}

/**
 * Validates the messages of one connection, since a player may point the game at any server. It ignores types
 * that this release does not know, and steps and ends that come before any round.
 */
export function createMessageValidator(): (type: unknown, payload: unknown) => Message | 'ignored' | 'bad' {
  let rules: Rules | undefined;
  let lastTick: number | undefined;

  const isSeat = (place: number | null): boolean => place === null || place < (rules?.starts.length ?? 0);
  const isOnBoard = (cell: number): boolean => !!rules && cell < rules.width * rules.height;

  function isNextStep([tick, turns, food]: Step): boolean {
    const isNext = lastTick === undefined ? tick <= 1 : tick === lastTick + 1;
    lastTick = tick;
    return isNext && turns.every(([place]) => isSeat(place)) && food.every(isOnBoard);
  }

  function isConsistent({ type, payload }: Message): boolean {
    if (type === 'room') return isConsistentRoom(payload);
    if (type === 'step') return isNextStep(payload);
    if (type === 'end') return isSeat(payload.winner);
    if (type !== 'round') return true;
    rules = payload.rules;
    lastTick = undefined;
    return isSeat(payload.seat) && payload.food.every(isOnBoard) && payload.steps.every(isNextStep);
  }

  return (type, payload) => {
    if (typeof type !== 'string' || !Object.hasOwn(SERVER_MESSAGES, type)) return 'ignored';
    if (!rules && (type === 'step' || type === 'end')) return 'ignored';
    const parsed = v.safeParse(SERVER_MESSAGES[type as keyof ServerMessages], payload, {
      abortEarly: true,
      abortPipeEarly: true,
    });
    const message = { type, payload: parsed.output } as Message;
    return parsed.success && isConsistent(message) ? message : 'bad';
  };
}

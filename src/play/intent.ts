import type { Direction } from '../engine/direction';

export type { Direction };

/**
 * What a player means, whatever the device.
 * - `action` (Space) is the obvious thing on each screen: start, pause, resume, go on.
 * - `confirm` (Enter, a tap on the board) is the same, but never pauses.
 * - `interrupt` pauses and never resumes: the page was hidden, or the board turned.
 */
export type Command =
  'action' | 'confirm' | 'togglePause' | 'interrupt' | 'restart' | 'rewind' | 'menu' | 'describe';

export type Intent = Direction | Command;
export type IntentListener = (intent: Intent) => void;

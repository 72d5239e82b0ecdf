import type { FoodKind, GameEvent } from '../engine/state';

export interface Note {
  /** Seconds from the start of the cue. */
  at: number;
  seconds: number;
  /** Semitones from the A above middle C. */
  pitch: number;
  /** Where the pitch slides to. */
  to?: number;
  /** From -1, the left ear, to 1. */
  pan?: number;
  wave: OscillatorType;
  gain: number;
}

/** A sound, and a vibration as milliseconds of on, off, on. */
export interface Cue {
  notes: Note[];
  buzz?: number[];
}

function cue(buzz: number[], ...notes: Note[]): Cue {
  return { notes, buzz };
}

function arpeggio(pitches: number[], gap: number, from = 0): Note[] {
  return pitches.map((pitch, index) => {
    const seconds = gap * (index === pitches.length - 1 ? 5 : 1.8);
    return { at: from + index * gap, seconds, pitch, wave: 'triangle', gain: 0.4 };
  });
}

function slide(pitch: number, to: number, seconds: number, wave: OscillatorType, gain: number, at = 0): Note {
  return { at, seconds, pitch, to, wave, gain };
}

/** All pitches are from one pentatonic scale, so that any cues sound well together. */
const SCALE = [3, 5, 7, 10, 12, 15, 12, 10];
const TURN_PITCHES = { up: -2, right: -5, down: -9, left: -7 };

export function turnCue(direction: keyof typeof TURN_PITCHES): Cue {
  return { notes: [{ at: 0, seconds: 0.05, pitch: TURN_PITCHES[direction], wave: 'sine', gain: 0.2 }] };
}

/** Each meal is the next note of a little tune. */
export function mealCue(eaten: number): Cue {
  const pitch = SCALE[(eaten - 1) % SCALE.length] ?? 0;
  const tone: Note = { at: 0.04, seconds: 0.16, pitch, wave: 'triangle', gain: 0.4 };
  return cue([12], slide(pitch - 12, pitch, 0.06, 'sine', 0.45), tone);
}

export const CUES = {
  crash: cue(
    [70, 40, 30],
    slide(-14, -38, 0.22, 'triangle', 0.65),
    slide(-8, -26, 0.09, 'square', 0.14),
    slide(-5, -17, 0.3, 'sawtooth', 0.1, 0.1),
  ),
  blocked: cue([8], slide(-14, -19, 0.12, 'sine', 0.4)),
  blast: cue([40], slide(-10, -40, 0.3, 'sawtooth', 0.25), slide(-22, -44, 0.35, 'triangle', 0.5)),
  shielded: cue([50], slide(27, 22, 0.25, 'square', 0.1), slide(-9, -21, 0.15, 'triangle', 0.5)),
  pickUp: cue([15], ...arpeggio([22, 19, 27], 0.05)),
  faster: { notes: arpeggio([10, 15, 19], 0.05, 0.12) },
  level: cue([20, 60, 20], ...arpeggio([3, 7, 10, 15], 0.08, 0.15)),
  win: cue([20, 60, 20, 60, 60], ...arpeggio([3, 7, 10, 15, 10, 15, 19, 22], 0.1, 0.15)),
  best: { notes: arpeggio([10, 12, 15, 19, 15, 22], 0.085, 0.42) },
} satisfies Record<string, Cue>;

const FOOD_CUES: Partial<Record<FoodKind, Cue>> = {
  melon: cue(
    [25],
    ...[0, 1, 2].map((bite) => slide(-14 + bite * 2, -2 + bite * 2, 0.09, 'sine', 0.5, bite * 0.07)),
  ),
  mint: cue([8], slide(27, 15, 0.2, 'sine', 0.3)),
  golden: cue([12, 30, 12], ...arpeggio([19, 22, 27, 31], 0.04)),
};

const PICK_UP_CUES: Partial<Record<string, Cue>> = {
  slow: cue([20], slide(10, -14, 0.6, 'triangle', 0.4)),
  ghost: cue([20], slide(3, 15, 0.3, 'sine', 0.35), slide(15, 7, 0.4, 'sine', 0.3, 0.2)),
  shield: cue([20], ...[3, 10, 15].map((pitch) => slide(pitch, pitch, 0.5, 'triangle', 0.2))),
  magnet: cue([20], slide(-21, 3, 0.35, 'sawtooth', 0.14)),
  double: cue([20], slide(22, 22, 0.08, 'square', 0.12), slide(27, 27, 0.3, 'square', 0.12, 0.08)),
  poison: cue([30, 30, 30], slide(0, -13, 0.35, 'square', 0.12), slide(1, -12, 0.35, 'square', 0.1)),
};

const EVENT_CUES: Partial<Record<GameEvent['type'], Cue>> = {
  walled: CUES.blocked,
  blasted: CUES.blast,
  shielded: CUES.shielded,
  crashed: CUES.crash,
  spedUp: CUES.faster,
  levelUp: CUES.level,
  levelCleared: CUES.level,
  won: CUES.win,
};

/** `eaten` counts the player's meals so far. */
export function cueFor(event: GameEvent, eaten: number): Cue | undefined {
  if (event.type === 'ate') return FOOD_CUES[event.food.kind ?? 'apple'] ?? mealCue(eaten);
  if (event.type === 'pickedUp') return PICK_UP_CUES[event.thing.kind] ?? CUES.pickUp;
  return EVENT_CUES[event.type];
}

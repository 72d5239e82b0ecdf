import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Cue } from './cues';
import { playNote } from './synth';

interface SpeakerOptions {
  /** From 0, for no sound at all, to 1. */
  volume(): number;
  vibrates(): boolean;
  isInGame(): boolean;
}

export interface Speaker {
  /** The browser has not let the sound start yet. */
  readonly isBlocked: ReadonlySignal<boolean>;
  /** Starts the sound, or starts it again, if the browser allows that now. */
  wake(): void;
  play(cue: Cue): void;
  /** Lets the audio hardware sleep once the last sounds have ended, unless a game is running by then. */
  settle(): void;
}

const FADE_SECONDS = 2;
/** A running context's clock moves on every few milliseconds. */
const STALLED_MS = 500;

export function createSpeaker({ volume, vibrates, isInGame }: SpeakerOptions): Speaker {
  let context: AudioContext | undefined;
  let silence: OscillatorNode | undefined;
  let wasInterrupted = false;
  /** The context's time when it was last seen to move, and when that was. */
  let clock: { time: number; at: number } | undefined;
  const isBlocked = signal(false);

  /** Waits with a silent note instead of a timer, so that an idle page has no timer running. */
  function settle(): void {
    if (!context || context.state === 'closed') return;
    const note = context.createOscillator();
    const mute = context.createGain();
    mute.gain.value = 0;
    note.connect(mute).connect(context.destination);
    if (silence) silence.onended = null;
    note.onended = () => isInGame() || void context?.suspend();
    note.start();
    note.stop(context.currentTime + FADE_SECONDS);
    silence = note;
  }

  /** After a call, iOS may leave a context that says it runs and is silent. Often its clock stands still. */
  function isDead({ state, currentTime: time }: AudioContext): boolean {
    if (state !== 'running') clock = undefined;
    else if (clock?.time !== time) clock = { time, at: Date.now() };
    const isStalled = clock !== undefined && Date.now() - clock.at > STALLED_MS;
    // A new context needs a gesture to start, so one that may yet work is kept until there is one.
    return (
      state === 'closed' || isStalled || (wasInterrupted && navigator.userActivation?.isActive !== false)
    );
  }

  function replaceContext(): void {
    if (silence) silence.onended = null;
    if (context) context.onstatechange = null;
    context?.close().catch(() => {});
    const made = new AudioContext();
    made.onstatechange = () => {
      wasInterrupted ||= made.state === 'interrupted';
      if (made.state === 'running') isBlocked.value = false;
    };
    context = made;
    wasInterrupted = false;
    clock = undefined;
    isBlocked.value = made.state !== 'running' && !navigator.userActivation?.hasBeenActive;
  }

  function wake(): void {
    if (volume() === 0 || !window.AudioContext) return;
    if (!context || isDead(context)) replaceContext();
    if (context?.state !== 'running') context?.resume().catch(() => {});
    if (!isInGame()) settle();
  }

  return {
    isBlocked,
    wake,
    settle,
    play({ notes, buzz }) {
      if (buzz && vibrates() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
      if (context?.state === 'running' && isDead(context)) wake();
      // Notes given to a sleeping context would all sound at once when it wakes.
      if (volume() === 0 || context?.state !== 'running') return;
      for (const note of notes) playNote(context, note, volume());
    },
  };
}

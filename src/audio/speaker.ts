import type { Cue } from './cues';
import { playNote } from './synth';

interface SpeakerOptions {
  /** From 0, for no sound at all, to 1. */
  volume(): number;
  vibrates(): boolean;
  isInGame(): boolean;
}

export interface Speaker {
  play(cue: Cue): void;
  /** Lets the audio hardware sleep once the last sounds have ended, unless a game is running by then. */
  settle(): void;
}

/** Browsers start or resume sound only inside one of these, and differ in which. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];
const FADE_SECONDS = 2;

export function createSpeaker({ volume, vibrates, isInGame }: SpeakerOptions): Speaker {
  let context: AudioContext | undefined;
  let silence: OscillatorNode | undefined;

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

  function wake(): void {
    if (volume() === 0 || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    if (!context || context.state === 'closed') context = new AudioContext();
    else if (context.state !== 'running') context.resume().catch(() => {});
    if (!isInGame()) settle();
  }

  for (const type of GESTURES) window.addEventListener(type, wake, { capture: true, passive: true });

  return {
    settle,
    play({ notes, buzz }) {
      if (buzz && vibrates() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
      // Notes given to a sleeping context would all sound at once when it wakes.
      if (volume() === 0 || context?.state !== 'running') return;
      for (const note of notes) playNote(context, note, volume());
    },
  };
}

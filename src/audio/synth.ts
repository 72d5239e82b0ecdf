import type { Note } from './cues';

const ATTACK_SECONDS = 0.005;
const SILENCE = 0.001;

function hertz(pitch: number): number {
  return 440 * 2 ** (pitch / 12);
}

/** `volume` is from 0 to 1. Every note fades in and out, since a cut wave clicks. */
export function playNote(context: BaseAudioContext, note: Note, volume: number): void {
  const start = context.currentTime + note.at;
  const end = start + note.seconds;
  const oscillator = context.createOscillator();
  const envelope = context.createGain();
  oscillator.type = note.wave;
  oscillator.frequency.setValueAtTime(hertz(note.pitch), start);
  if (note.to !== undefined) oscillator.frequency.exponentialRampToValueAtTime(hertz(note.to), end);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.gain * volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE * volume, end);
  const output = note.pan ? envelope.connect(new StereoPannerNode(context, { pan: note.pan })) : envelope;
  oscillator.connect(envelope);
  output.connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

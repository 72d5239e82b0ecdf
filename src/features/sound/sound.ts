import { effect, untracked } from '@preact/signals';
import { CUES, cueFor, mealCue, turnCue } from '../../audio/cues';
import { createSpeaker, type Speaker } from '../../audio/speaker';
import { playerOf } from '../../engine/state';
import { padCount } from '../../input/gamepads';
import { onGesture } from '../../platform/gestures';
import type { Needs } from '../services';
import { startSonar } from './sonar';
import { showSoundSign } from './sound-sign';

/** Sound and vibration for what happens in a game. */
export function startSound(services: Needs<'page' | 'sessions' | 'settings' | 'board'>): Speaker {
  const { sessions, settings } = services;
  const isInGame = (): boolean => sessions.active().screen() === 'running';
  const speaker = createSpeaker({
    // Squared, because the ear hears ratios.
    volume: () => (settings.current().sound ? (settings.current().volume / 10) ** 2 : 0),
    vibrates: () => settings.current().vibration,
    isInGame,
  });

  /** A pad makes no gesture that the page hears of, yet some browsers count its buttons as one. */
  function wake(): void {
    if (padCount.value > 0 || navigator.userActivation?.hasBeenActive !== false) untracked(speaker.wake);
  }

  onGesture(wake);
  effect(() => void (padCount.value > 0 && wake()));
  showSoundSign(services, speaker);
  effect(() => {
    // An iPhone's mute switch silences every type but `playback`, which in turn stops the player's music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = settings.current().byEar ? 'playback' : 'auto';
  });

  sessions.listen((event, session) => {
    if ((event.type === 'screen' || event.type === 'steered') && padCount.value > 0) wake();
    const round = session.round();
    if (event.type === 'screen' && !isInGame()) speaker.settle();
    else if (event.type === 'steered') speaker.play(turnCue(event.direction));
    else if (event.type === 'blocked' || event.type === 'refused') speaker.play(CUES.blocked);
    else if (event.type === 'stepped') {
      for (const happening of event.events) {
        const cue = cueFor(happening, playerOf(round.game).eaten);
        if (cue) speaker.play(cue);
      }
    }
  });

  startSonar(services, speaker);

  // A sample, so that the volume can be set by ear.
  settings.listen((chosen) => {
    const isAboutFeedback = (['volume', 'sound', 'vibration'] as const).some((name) => chosen[name]);
    if (isAboutFeedback) speaker.play(mealCue(1));
  });
  return speaker;
}

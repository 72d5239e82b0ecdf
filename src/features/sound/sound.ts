import { CUES, cueFor, mealCue, turnCue } from '../../audio/cues';
import { createSpeaker, type Speaker } from '../../audio/speaker';
import { playerOf } from '../../engine/state';
import type { Needs } from '../services';
import { startSonar } from './sonar';

/** Sound and vibration for what happens in a game. */
export function startSound(services: Needs<'sessions' | 'settings' | 'board'>): Speaker {
  const { sessions, settings } = services;
  const isInGame = (): boolean => sessions.active().screen() === 'running';
  const speaker = createSpeaker({
    // Squared, because the ear hears ratios.
    volume: () => (settings.current().sound ? (settings.current().volume / 10) ** 2 : 0),
    vibrates: () => settings.current().vibration,
    isInGame,
  });

  sessions.listen((event, session) => {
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

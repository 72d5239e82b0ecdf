import type { Core } from '../../app/core';
import { bestOf } from '../../app/game-ended';
import { CUES, cueFor, mealCue, turnCue } from '../../audio/cues';
import { createSpeaker } from '../../audio/speaker';
import { playerOf } from '../../engine/state';
import { createWakeLock } from '../../platform/wake-lock';
import type { Store } from '../../storage/store';
import { startSonar } from './sonar';

/** Sound, vibration, the cheer for a new best, and a screen that stays on. */
export function startFeedback(core: Core, store: Store): void {
  const { session, solo, preferences, stage } = core;
  const keepAwake = createWakeLock();
  const isInGame = (): boolean => session.screen() === 'running';
  const speaker = createSpeaker({
    // Squared, because the ear hears ratios.
    volume: () => (preferences.current().sound ? (preferences.current().volume / 10) ** 2 : 0),
    vibrates: () => preferences.current().vibration,
    isInGame,
  });

  function onScreen(): void {
    keepAwake(isInGame());
    if (!isInGame()) speaker.settle();
  }

  session.listen((event) => {
    const round = session.round();
    if (event.type === 'screen') onScreen();
    else if (event.type === 'steered') speaker.play(turnCue(event.direction));
    else if (event.type === 'blocked' || event.type === 'refused') speaker.play(CUES.blocked);
    else if (event.type === 'stepped') {
      for (const happening of event.events) {
        const cue = cueFor(happening, playerOf(round.game).eaten);
        if (cue) speaker.play(cue);
      }
    }
  });

  // On the solo session, where it comes after the listener that files the score.
  solo.listen(({ type }) => {
    const round = solo.round();
    // A win has its own fanfare.
    if (type !== 'ended' || round.game.status !== 'lost' || bestOf(store, round)?.id !== round.id) return;
    speaker.play(CUES.best);
    stage.cheer();
  });

  startSonar(core, speaker);

  // A sample, so that the volume can be set by ear.
  preferences.listen((chosen) => {
    const isAboutFeedback = ['volume', 'sound', 'vibration'].some((name) => chosen?.values[name]);
    if (isAboutFeedback) speaker.play(mealCue(1));
  });
  onScreen();
}

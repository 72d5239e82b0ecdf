import type { Rules } from '../engine/rules';
import type { Game } from '../engine/state';
import type { Autosave } from '../features/saves/autosave';
import { roundFrom } from '../features/saves/saved-round';
import { isModeId, type ListedModeId } from '../modes/modes';
import { unpacedText } from '../modes/pace';
import { randomId } from '../platform/random';
import { resumeRound, stepsBefore } from '../play/resume';
import { isUnderWay } from '../play/round';
import type { Replay } from '../replay/replay';
import type { Core } from './core';
import { forgetLink } from './link';
import { atOwnPace, hasTodaysRules, newCustomRound, newRace, newRound, roundAfter } from './new-round';

const RUN_UP_MS = 2000;

/** Which game is on the board, when the player chooses it in the menu. */
export interface Choosing {
  /** Goes to a mode's unfinished game, or to a new one. `ownOnly` passes over a race or a practice. */
  enter(mode: ListedModeId, ownOnly?: boolean): void;
  /** A player's level: the unfinished try at it, or a new one. */
  playLevel(rules: Rules): void;
  /** Gives up the game on the board if the options now describe another. */
  applyOptions(): void;
  /** A reload no longer goes back to what the link named. */
  leaveLink(): void;
  race(rival: Replay): void;
  /** Plays on from a moment of a replay; from a little before, if the game ended there. */
  practise(replay: Replay, moment: Game): void;
}

export function startChoosing(core: Core, autosave: Autosave): Choosing {
  const { solo: session, preferences, link } = core;
  let hasLeftLink = [link.mode, link.match, link.seed].every((part) => part === undefined);
  // Back can return to a history entry that still has the link's address.
  window.addEventListener('popstate', () => hasLeftLink && forgetLink());

  // After a practice the mode's own game is waiting, and a new one would end it.
  core.roundAfter = (last) => {
    const save = last.kind === 'practice' ? autosave.latest(last.mode) : undefined;
    return (save?.kind === 'own' && roundFrom(save)) || roundAfter(last, preferences.current(), link.seed);
  };

  function leaveLink(): void {
    link.mode = link.match = link.seed = undefined;
    hasLeftLink = true;
    forgetLink();
  }

  function applyOptions(): void {
    const round = session.round();
    if (round.ghost || hasTodaysRules(round, preferences.current())) return;
    session.giveUp();
    // Giving up has already set a player's level up anew.
    if (round.mode !== 'custom') session.load(newRound(round.mode, preferences.current(), link.seed));
  }

  return {
    enter(mode, ownOnly = false) {
      const current = session.round();
      const isOwn = current.mode === mode && current.kind === 'own' && isUnderWay(current);
      leaveLink();
      const save = autosave.latest(mode);
      const mayResume = !ownOnly || save?.kind === 'own';
      const unfinished = isOwn ? current : roundFrom(mayResume ? save : undefined);
      session.load(unfinished ?? newRound(mode, preferences.current()));
      preferences.change({ mode });
    },
    applyOptions,
    leaveLink,
    playLevel(rules) {
      const saved = roundFrom(autosave.latest('custom'));
      leaveLink();
      session.load(
        saved?.kind === 'own' && unpacedText(saved.game.rules) === unpacedText(rules)
          ? saved
          : newCustomRound(rules, preferences.current()),
      );
    },
    race(rival) {
      leaveLink();
      if (isModeId(rival.mode)) session.load(newRace(rival.mode, rival, preferences.current()));
    },
    practise(replay, moment) {
      const steps = moment.status === 'playing' ? moment.steps : stepsBefore({ game: moment }, RUN_UP_MS);
      const round = resumeRound(randomId(), 'practice', atOwnPace(replay, preferences.current()), steps);
      if (round) session.load(round, 'ready');
    },
  };
}

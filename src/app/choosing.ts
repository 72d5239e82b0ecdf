import type { ModeId } from '../modes/modes';
import { isUnderWay } from '../play/round';
import { forgetLink } from './address';
import { type Autosave, roundFrom } from './autosave';
import type { Core } from './core';
import { hasTodaysRules, newRound } from './rounds';

/** Which game is on the board, when the player chooses it in the menu. */
export interface Choosing {
  /** Goes to a mode's unfinished game, or to a new one if there is none. */
  enter(mode: ModeId): void;
  /** Gives up the game on the board if the options now describe another. */
  applyOptions(): void;
}

export function startChoosing({ session, preferences, link }: Core, autosave: Autosave): Choosing {
  let hasLeftLink = false;
  // Back can return to a history entry that still has the link's address.
  window.addEventListener('popstate', () => hasLeftLink && forgetLink());

  return {
    enter(mode) {
      const current = session.round();
      const isOwn = current.mode === mode && current.ranked && isUnderWay(current);
      link.mode = link.seed = undefined;
      hasLeftLink = true;
      forgetLink();
      session.load(
        isOwn ? current : (roundFrom(autosave.unfinished(mode)) ?? newRound(mode, preferences.current())),
      );
      preferences.change({ mode });
    },
    applyOptions() {
      if (!hasTodaysRules(session.round(), preferences.current())) session.giveUp();
    },
  };
}

/** The game opened from the mirror, which may be stale or gone. Unless play has begun, the stored data wins. */
export async function correctOpening(
  core: Core,
  autosave: Autosave,
  loaded: Promise<unknown>,
): Promise<void> {
  const { session, preferences, link } = core;
  const opened = session.round();
  const { steps } = opened.game;
  await loaded;
  const isResting = session.boardScreen() === 'ready' || session.boardScreen() === 'paused';
  if (session.round() !== opened || opened.game.steps !== steps || !isResting) return;

  const settings = preferences.current();
  const mode = link.mode ?? settings.mode;
  const saved = link.seed === undefined ? roundFrom(autosave.unfinished(mode)) : undefined;
  if (saved) {
    if (saved.id !== opened.id || saved.game.steps > steps) session.load(saved);
    return;
  }
  const isStale =
    steps > 0 ? link.seed === undefined : mode !== opened.mode || !hasTodaysRules(opened, settings);
  if (isStale) session.load(newRound(mode, settings, link.seed));
}

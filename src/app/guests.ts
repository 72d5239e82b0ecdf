import { showScoreboard } from '../features/matches/scoreboard';
import type { Guest } from '../ui/model';
import type { Core } from './core';

export interface Guests {
  current(): Guest | undefined;
  /** Gives the board and the controls to a match, or with none back to the solo game. */
  host(guest?: Guest): void;
  /** Call when the contestants have changed other than by a step or a screen. */
  showStanding(): void;
}

export function startGuests({ page, session, solo, stage, preferences }: Core): Guests {
  const standing = Object.assign(document.createElement('div'), { id: 'standing' });
  let guest: Guest | undefined;
  page.stats.before(standing);

  const showStanding = (): void => showScoreboard(standing, guest?.contestants(), stage.look());
  session.listen((event) => {
    const isNews =
      event.type === 'stepped'
        ? event.events.some(({ type }) => type === 'crashed')
        : event.type === 'screen';
    if (isNews) showStanding();
  });
  preferences.listen(showStanding);

  return {
    current: () => guest,
    showStanding,
    host(next) {
      const last = guest;
      if (next === last) return;
      guest = next;
      last?.onLeave();
      if (next) page.app.dataset.guest = next.isShared ? 'shared' : 'own';
      else delete page.app.dataset.guest;
      session.host(next?.session);
      // The solo game rests, paused and saved, until it is chosen again.
      if (next) solo.handle('interrupt');
      if (next) solo.closeMenu();
    },
  };
}

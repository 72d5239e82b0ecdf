import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { Contestant } from '../../play/contestant';
import type { RoundLog } from '../../play/round-log';
import { renderWithLook } from '../../ui/use-look';
import type { Match } from '../launcher/launcher';
import type { Needs } from '../services';
import { DeathNotice } from './death-notice';
import { Scoreboard } from './scoreboard';

/** Puts a match's scoreboard in the place of the HUD's figures, and tells of deaths. Returns how to stop. */
export function showMatchHud(
  { page, sessions, look }: Needs<'page' | 'sessions' | 'look'>,
  { session, isShared }: Pick<Match, 'session' | 'isShared'>,
  contestants: () => Contestant[] | undefined,
  round: () => RoundLog | undefined,
): () => void {
  const root = Object.assign(document.createElement('div'), { id: 'hud-scoreboard' });
  const notice = Object.assign(document.createElement('div'), { id: 'death-notice' });
  const crashes = signal(0);
  const stopListening = session.listen((event) => {
    if (event.type === 'stepped' && event.events.some(({ type }) => type === 'crashed')) crashes.value += 1;
  });

  function liveContestants(): Contestant[] | undefined {
    // Read so that a crash or a change of screen draws the caller again.
    void [crashes.value, sessions.active()];
    return contestants();
  }

  function LiveScoreboard(): JSX.Element | null {
    const shown = liveContestants();
    return shown ? <Scoreboard isBrief contestants={shown} /> : null;
  }

  function LiveNotice(): JSX.Element | null {
    const [shown, log] = [liveContestants(), round()];
    return shown && log ? <DeathNotice round={log} contestants={shown} /> : null;
  }

  notice.setAttribute('aria-live', 'polite');
  page.stats.before(root);
  page.countIn.after(notice);
  page.app.dataset.match = isShared ? 'shared' : 'own';
  renderWithLook(<LiveScoreboard />, root, look);
  render(<LiveNotice />, notice);
  return () => {
    stopListening();
    for (const each of [root, notice]) {
      render(null, each);
      each.remove();
    }
    // The next match may already show its own.
    if (!document.getElementById(root.id)) delete page.app.dataset.match;
  };
}

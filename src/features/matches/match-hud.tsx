import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { Contestant } from '../../play/contestant';
import { renderWithLook } from '../../ui/use-look';
import type { Match } from '../launcher/launcher';
import type { Needs } from '../services';
import { Scoreboard } from './scoreboard';

/** Puts a match's scoreboard in the place of the HUD's figures. Returns how to take it away. */
export function showMatchHud(
  { page, sessions, look }: Needs<'page' | 'sessions' | 'look'>,
  { session, isShared }: Pick<Match, 'session' | 'isShared'>,
  contestants: () => Contestant[] | undefined,
): () => void {
  const root = Object.assign(document.createElement('div'), { id: 'hud-scoreboard' });
  const crashes = signal(0);
  const stopListening = session.listen((event) => {
    if (event.type === 'stepped' && event.events.some(({ type }) => type === 'crashed')) crashes.value += 1;
  });

  function LiveScoreboard(): JSX.Element | null {
    // Read so that a crash or a change of screen draws it again.
    void [crashes.value, sessions.active()];
    const shown = contestants();
    return shown ? <Scoreboard isBrief contestants={shown} /> : null;
  }

  page.stats.before(root);
  page.app.dataset.match = isShared ? 'shared' : 'own';
  renderWithLook(<LiveScoreboard />, root, look);
  return () => {
    stopListening();
    render(null, root);
    root.remove();
    // The next match may already show its own.
    if (!document.getElementById(root.id)) delete page.app.dataset.match;
  };
}

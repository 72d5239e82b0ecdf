import { boardTexts } from '../i18n/texts';
import type { Sessions } from '../play/sessions';
import { showErrorDialog } from '../ui/error-dialog';

/** For when a save, a setting or a link makes every start fail: one visit that ignores them and erases nothing. */
export const SAFE_START = '?safe';

let sessions: Sessions | undefined;
let hasFailed = false;
/** The errors that the player has chosen to play on after. One that recurs must not bring its dialog back. */
const dismissed = new Set<string>();

/** The folder of the game's scripts, as this browser writes it in a stack. */
const OUR_SCRIPTS = /\w+:\/\/[^\s?#]*\//.exec(`${new Error().stack}`)?.[0];

/** Extensions and in-app browsers run scripts in the page too, some of them under the page's own address. */
function isOurs(error: unknown): boolean {
  return error instanceof Error && `${error.stack}`.includes(OUR_SCRIPTS ?? import.meta.url);
}

function onError(error: unknown): void {
  if (hasFailed || !isOurs(error) || dismissed.has(String(error))) return;
  hasFailed = true;
  const texts = boardTexts().failure;
  showErrorDialog({
    title: texts.title,
    text: texts.text,
    actions: [
      [texts.reload, () => location.reload()],
      [texts.safeStart, () => location.replace(SAFE_START)],
    ],
    aside: `${texts.aside}\n\n${String(error).slice(0, 120)}`,
    onDismiss() {
      dismissed.add(String(error));
      hasFailed = false;
    },
  });
  // Pausing is what saves a game.
  sessions?.active().handle('interrupt');
}

export function hasCrashed(): boolean {
  return hasFailed;
}

/** After an unexpected error, the game stays paused until its dialog is closed. */
export function pauseAfterError(watched: Sessions): void {
  sessions = watched;
  watched.listen(
    (_event, session) => hasFailed && session.screen() === 'running' && session.handle('interrupt'),
  );
}

// On import, so that an error in any later module's first lines is caught too.
window.addEventListener('error', ({ error }) => onError(error));
window.addEventListener('unhandledrejection', ({ reason }) => onError(reason));

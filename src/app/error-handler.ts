import { boardTexts } from '../i18n/texts';
import type { Sessions } from '../play/sessions';
import { showErrorDialog } from '../ui/error-dialog';

/** For when a save, a setting or a link makes every start fail: one visit that ignores them and erases nothing. */
export const SAFE_START = '?safe';

let sessions: Sessions | undefined;
let hasFailed = false;

/** Extensions throw into the page too, and a browser's own remarks ("ResizeObserver loop") carry no error. */
function isOurs(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const stack = error.stack ?? '';
  return stack.includes(`${location.protocol}//${location.host}/`) || !/:\/\/.*:\d+:\d+/.test(stack);
}

function onError(error: unknown): void {
  if (hasFailed || !isOurs(error)) return;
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
  });
  // Pausing is what saves a game.
  sessions?.active().handle('interrupt');
}

export function hasCrashed(): boolean {
  return hasFailed;
}

/** After an unexpected error, the game is paused and stays so. */
export function pauseAfterError(watched: Sessions): void {
  sessions = watched;
  watched.listen(
    (_event, session) => hasFailed && session.screen() === 'running' && session.handle('interrupt'),
  );
}

// On import, so that an error in any later module's first lines is caught too.
window.addEventListener('error', ({ error }) => onError(error));
window.addEventListener('unhandledrejection', ({ reason }) => onError(reason));

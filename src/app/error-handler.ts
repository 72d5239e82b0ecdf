import { boardTexts } from '../i18n/texts';
import type { Session } from '../play/session';
import { showErrorDialog } from '../ui/error-dialog';
import { startSafely } from './safe-start';

let guarded: Session | undefined;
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
    ways: [
      [texts.reload, () => location.reload()],
      [texts.safeStart, startSafely],
    ],
    aside: `${texts.aside}\n\n${String(error).slice(0, 120)}`,
  });
  // Pausing is what saves a game.
  guarded?.handle('interrupt');
}

export function isAtLastResort(): boolean {
  return hasFailed;
}

/** After an unexpected error, this session's game is paused and stays so. */
export function guard(session: Session): void {
  guarded = session;
  session.listen(() => hasFailed && session.screen() === 'running' && session.handle('interrupt'));
}

// On import, so that an error in any later module's first lines is caught too.
window.addEventListener('error', ({ error }) => onError(error));
window.addEventListener('unhandledrejection', ({ reason }) => onError(reason));

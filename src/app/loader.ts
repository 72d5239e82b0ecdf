import { boardTexts } from '../i18n/texts';
import type { Session } from '../play/session';
import { hideErrorDialog, showErrorDialog } from '../ui/error-dialog';
import { isAtLastResort } from './error-handler';

const PATIENCE_MS = 20_000;

export interface Chunks {
  /** Gives `undefined` if the chunk cannot be had. Recovering, and telling the player, are then seen to. */
  load<Chunk>(importChunk: () => Promise<Chunk>): Promise<Chunk | undefined>;
  /** Recovery waits for this. `isKept` says whether the games played here would outlive a reload. */
  watch(session: Session, isKept: () => boolean): void;
  /** Tells the player, once more, that a part is missing. */
  explain(): void;
}

/** Reloading without a host would trade a game that plays for the browser's error page. */
function isHostThere(): Promise<boolean> {
  return fetch(location.href, { cache: 'reload', signal: AbortSignal.timeout?.(PATIENCE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/**
 * Loads the parts of the app that come later. The cure for one that fails is a reload: a new release has other
 * files, and a browser may remember a failed import for as long as the page lives.
 */
export function createChunks(): Chunks {
  let session: Session | undefined;
  let isKept: () => boolean;
  let isRecoveryDue = false;
  // A page that came from a reload does not ask for another, so there can be no loop.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  let mayReload = arrival !== undefined && arrival.type !== 'reload';

  const isHarmless = (): boolean =>
    !isAtLastResort() && ['ready', 'paused', 'menu'].includes(session?.screen() ?? '');

  function explain(hasTried = false): void {
    if (isAtLastResort()) return;
    const texts = boardTexts().missing;
    const tryAgain = async (): Promise<void> => ((await isHostThere()) ? location.reload() : explain(true));
    session?.handle('interrupt');
    showErrorDialog({
      title: hasTried ? texts.stillOffline : texts.title,
      text: texts.text,
      ways: [
        [texts.tryAgain, tryAgain],
        [texts.playOn, hideErrorDialog],
      ],
      aside: isKept() ? texts.kept : texts.notKept,
      onDismiss: hideErrorDialog,
    });
  }

  async function recover(): Promise<void> {
    if (!isRecoveryDue || !isHarmless()) return;
    isRecoveryDue = false;
    const canReload = mayReload && (await isHostThere());
    if (!isHarmless()) isRecoveryDue = true;
    else if (canReload && isKept()) location.reload();
    else explain();
  }

  function onOnline(): void {
    mayReload = isRecoveryDue = true;
    void recover();
  }

  return {
    load: (importChunk) =>
      new Promise<Awaited<ReturnType<typeof importChunk>>>((resolve, reject) => {
        const timer = setTimeout(reject, PATIENCE_MS, new Error('A part of the app did not arrive'));
        void Promise.resolve(importChunk())
          .then(resolve, reject)
          .then(() => clearTimeout(timer));
      }).catch((error) => {
        console.warn(error);
        window.addEventListener('online', onOnline);
        isRecoveryDue = true;
        void recover();
        return undefined;
      }),
    watch(watched, areGamesKept) {
      session = watched;
      isKept = areGamesKept;
      // After the other listeners, which save the game.
      session.listen(() => isRecoveryDue && queueMicrotask(recover));
      void recover();
    },
    explain,
  };
}

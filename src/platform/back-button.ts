/**
 * Lets Back close a dialog or pause a game instead of leaving the page. `onBack` says whether it used the
 * press. Call the returned function whenever there is something for Back to do.
 *
 * It keeps one spare history entry and never removes it itself: going back by script is asynchronous, and
 * would race with whatever the player does next.
 */
export function catchBack(onBack: () => boolean): () => void {
  const isOnSpare = (): boolean => (history.state as { spare?: boolean } | null)?.spare === true;
  let wasOnSpare = isOnSpare();

  window.addEventListener('popstate', () => {
    const hasLeftSpare = wasOnSpare && !isOnSpare() && !location.hash;
    wasOnSpare = isOnSpare();
    if (hasLeftSpare && !onBack()) history.back();
  });

  return () => {
    if (!isOnSpare()) history.pushState({ spare: true }, '');
    wasOnSpare = true;
  };
}

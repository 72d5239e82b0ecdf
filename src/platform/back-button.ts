/**
 * Lets Back close a dialog or pause a game instead of leaving the page. `onBack` says whether it used the
 * press. Call the returned function whenever there is something for Back to do.
 *
 * It keeps one extra history entry and never removes it itself: going back by script is asynchronous, and
 * would race with whatever the player does next.
 */
export function catchBack(onBack: () => boolean): () => void {
  const isOnExtraEntry = (): boolean => (history.state as { spare?: boolean } | null)?.spare === true;
  let wasOnExtraEntry = isOnExtraEntry();

  window.addEventListener('popstate', () => {
    const hasLeftExtraEntry = wasOnExtraEntry && !isOnExtraEntry() && !location.hash;
    wasOnExtraEntry = isOnExtraEntry();
    if (hasLeftExtraEntry && !onBack()) history.back();
  });

  return () => {
    if (!isOnExtraEntry()) history.pushState({ spare: true }, '');
    wasOnExtraEntry = true;
  };
}

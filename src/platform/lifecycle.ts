/** The tab was hidden, the window lost focus, a call came in, or the page is being left. */
export function onAway(listener: () => void): void {
  window.addEventListener('blur', listener);
  window.addEventListener('pagehide', listener);
  document.addEventListener('visibilitychange', () => document.hidden && listener());
}

export function onReturn(listener: () => void): void {
  window.addEventListener('focus', listener);
  window.addEventListener('pageshow', listener);
  document.addEventListener('visibilitychange', () => document.hidden || listener());
}

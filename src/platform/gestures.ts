/** Browsers allow sound and a wake lock only inside one of these, and differ in which. iOS counts no swipe. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'click'];

/** Returns how to stop listening. */
export function onGesture(listener: () => void): () => void {
  for (const type of GESTURES) window.addEventListener(type, listener, { capture: true, passive: true });
  return () => {
    for (const type of GESTURES) window.removeEventListener(type, listener, { capture: true });
  };
}

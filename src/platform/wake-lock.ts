import { onGesture } from './gestures';

/** Keeps the screen on, and asks again whenever the browser has refused or let go. Returns how to stop. */
function holdWakeLock(): () => void {
  let lock: WakeLockSentinel | undefined;
  let isAsking = false;
  let isWanted = true;

  async function ask(): Promise<void> {
    if (isAsking || (lock && !lock.released)) return;
    isAsking = true;
    lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    isAsking = false;
    if (!isWanted) release();
  }

  function release(): void {
    lock?.release().catch(() => {});
    lock = undefined;
  }

  const stopListening = onGesture(ask);
  document.addEventListener('visibilitychange', ask);
  void ask();
  return () => {
    isWanted = false;
    stopListening();
    document.removeEventListener('visibilitychange', ask);
    release();
  };
}

/** Returns a switch that keeps the screen on. It does nothing if the browser lacks the API. */
export function createWakeLock(): (staysAwake: boolean) => void {
  let stop: (() => void) | undefined;
  return (staysAwake) => {
    if (staysAwake) stop ??= holdWakeLock();
    else {
      stop?.();
      stop = undefined;
    }
  };
}

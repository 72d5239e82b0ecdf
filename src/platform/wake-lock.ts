/** Returns a switch that keeps the screen on. It does nothing if the browser refuses or lacks the API. */
export function createWakeLock(): (staysAwake: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  return (staysAwake) => {
    if (staysAwake) {
      lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
      return;
    }
    lock?.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  };
}

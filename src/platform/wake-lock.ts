/** Returns a switch that keeps the screen on. A browser without the means, or low on battery, just says no. */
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

/** Tells this site's other tabs that something has happened. Returns the function that tells them. */
export function signalBetweenTabs(name: string, onSignal: () => void): () => void {
  const channel = new BroadcastChannel(`snake:${name}`);
  channel.onmessage = onSignal;
  return () => channel.postMessage(null);
}

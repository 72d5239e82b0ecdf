import type { Store } from '../../storage/store';

const otherTabs = new BroadcastChannel('snake:erased');

/** Starts the game anew in every tab if it succeeds. */
export async function eraseEverything(store: Store): Promise<boolean> {
  if (!(await store.erase())) return false;
  otherTabs.postMessage(null);
  location.reload();
  return true;
}

/** When another tab erases everything, this one must write nothing back. */
export function reloadAfterErasure(store: Store): void {
  otherTabs.onmessage = () => {
    store.seal();
    location.reload();
  };
}

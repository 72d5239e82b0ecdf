import { keepReconnectToken } from '../../online/reconnect-token';
import { writeTabValue } from '../../platform/tab-storage';
import type { Store } from '../../storage/store';

const otherTabs = new BroadcastChannel('snake:erased');

function restart(): void {
  // Or the reload would go back into a room or a match.
  keepReconnectToken(undefined);
  writeTabValue('versus', undefined);
  location.reload();
}

/** Starts the game anew in every tab if it succeeds. */
export async function eraseEverything(store: Store): Promise<boolean> {
  if (!(await store.erase())) return false;
  otherTabs.postMessage(null);
  restart();
  return true;
}

/** When another tab erases everything, this one must write nothing back. */
export function reloadAfterErasure(store: Store): void {
  otherTabs.onmessage = () => {
    store.seal();
    restart();
  };
}

/** Whether the browser has promised not to clear the site's data by itself. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) === true;
}

let hasAsked = false;

/** Once a visit. Some browsers put the question to the player, so call it when there is something to keep. */
export function askForPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

import type { Installer } from './install';

/**
 * - `offered`: the browser will show its own prompt.
 * - `apple`: there is no prompt, but the share sheet has Add to Home Screen.
 * - `manual`: the browser has offered nothing; its own menu may.
 * - `insecure`: plain HTTP, where browsers allow no service worker.
 */
export type InstallState = 'installed' | 'offered' | 'apple' | 'manual' | 'insecure';

export function installState({ offer, isInstalled }: Installer): InstallState {
  const { standalone } = navigator as { standalone?: boolean };
  if (isInstalled.value || standalone || matchMedia('(display-mode: standalone)').matches) return 'installed';
  if (!window.isSecureContext) return 'insecure';
  if (offer.value) return 'offered';
  return standalone === false ? 'apple' : 'manual';
}

export function promptToInstall({ offer }: Installer): void {
  offer.value?.prompt().catch(() => {});
  offer.value = undefined;
}

import { signal } from '@preact/signals-core';

/**
 * - `offered`: the browser will show its own prompt.
 * - `apple`: there is no prompt, but the share sheet has Add to Home Screen.
 * - `manual`: the browser has offered nothing; its own menu may.
 * - `insecure`: plain HTTP, where browsers allow no service worker.
 */
export type InstallState = 'installed' | 'offered' | 'apple' | 'manual' | 'insecure';

export interface Installer {
  state(): InstallState;
  prompt(): void;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Call at the very start: the browser makes its offer once. */
export function watchInstall(): Installer {
  const offer = signal<InstallPrompt>();
  const isInstalled = signal(false);

  window.addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the d-pad.
    event.preventDefault();
    offer.value = event as InstallPrompt;
  });
  window.addEventListener('appinstalled', () => {
    isInstalled.value = true;
  });

  return {
    state() {
      const { standalone } = navigator as { standalone?: boolean };
      if (isInstalled.value || standalone || matchMedia('(display-mode: standalone)').matches)
        return 'installed';
      if (!window.isSecureContext) return 'insecure';
      if (offer.value) return 'offered';
      return standalone === false ? 'apple' : 'manual';
    },
    prompt() {
      offer.value?.prompt().catch(() => {});
      offer.value = undefined;
    },
  };
}

import { type Signal, signal } from '@preact/signals-core';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** What the browser has said about installing. `install-state.ts` reads it, outside the first load. */
export interface Installer {
  readonly offer: Signal<InstallPrompt | undefined>;
  readonly isInstalled: Signal<boolean>;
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

  return { offer, isInstalled };
}

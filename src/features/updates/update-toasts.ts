import { registerWorker } from '../../platform/updates';
import { isUnderWay } from '../../play/round';
import type { Sessions } from '../../play/sessions';
import { showToast } from '../../ui/toasts';

export function offerUpdates(sessions: Sessions): void {
  void registerWorker({
    onOfflineReady: () =>
      showToast({ id: 'offline', text: ({ updates }) => updates.offlineReady, stays: 'brief' }),
    onUpdate: (run) =>
      showToast({
        id: 'update',
        text: ({ updates }) => updates.update,
        stays: 'untilDismissed',
        isHidden: () => isUnderWay(sessions.active().round()),
        action: { label: ({ updates }) => updates.updateButton, run },
      }),
  });
}

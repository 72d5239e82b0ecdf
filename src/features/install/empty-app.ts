import { menuTexts } from '../../i18n/texts';
import { dismissToast, showToast } from '../../ui/toasts';
import { pasteBackup } from '../backup/clipboard-backup';
import { allScores } from '../scores/records';
import type { Needs } from '../services';

/** Apple gives an installed app storage of its own, so it starts with nothing that was played in the browser. */
export async function offerToCarryOver({ store, navigation }: Needs<'store' | 'navigation'>): Promise<void> {
  if (!(navigator as { standalone?: boolean }).standalone || (await allScores(store)).length > 0) return;

  function offer(text: 'startsEmpty' | 'notPasted'): void {
    showToast({
      id: 'carry-over',
      text: ({ data }) => data.clipboard[text],
      stays: 'untilPlay',
      action: { label: ({ data }) => data.clipboard.paste, run: () => void paste() },
    });
  }

  async function paste(): Promise<void> {
    if (await pasteBackup(navigation, menuTexts().data.clipboard.name)) dismissToast('carry-over');
    else offer('notPasted');
  }

  offer('startsEmpty');
}

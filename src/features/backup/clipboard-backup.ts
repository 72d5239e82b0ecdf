import type { Store } from '../../storage/store';
import type { Navigation } from '../../ui/navigation';
import { backupFile } from './save-backup';

// A backup by way of the clipboard: from Safari to the installed app, or out of a browser that saves no files.

/** Resolves with whether it is on the clipboard. */
export async function copyBackup(store: Store): Promise<boolean> {
  const text = backupFile(store).then((file) => file?.text() ?? Promise.reject(new Error('Cancelled')));
  try {
    // Safari must be asked within the press, so it gets a promise of the text. Firefox before 127 takes none.
    const blob = text.then((whole) => new Blob([whole], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return text
      .then((whole) => navigator.clipboard.writeText(whole))
      .then(
        () => true,
        () => false,
      );
  }
}

/** Opens what is on the clipboard for import. Resolves with whether there was any text to be had. */
export async function pasteBackup(navigation: Navigation, name: string): Promise<boolean> {
  const text = await navigator.clipboard?.readText?.().catch(() => '');
  if (text) navigation.open({ kind: 'import', file: new File([text], name) });
  return Boolean(text);
}

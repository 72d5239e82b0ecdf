import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import type { Store } from '../../storage/store';
import { Button } from '../../ui/components/buttons';
import { saveBackup } from './save-backup';

interface BackupButtonProps {
  store: Store;
  label: string;
  primary?: boolean;
}

export function BackupButton({ store, label, primary }: BackupButtonProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);

  async function save(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    await saveBackup(store);
    setBusy(false);
  }

  const shown = isBusy ? menuTexts().data.saving : label;
  return <Button primary={primary} icon="install" label={shown} onClick={() => void save()} />;
}

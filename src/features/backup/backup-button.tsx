import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../../ui/components/buttons';
import type { Actions } from '../../ui/model';

interface BackupButtonProps {
  actions: Actions;
  label: string;
  primary?: boolean;
}

export function BackupButton({ actions, label, primary = false }: BackupButtonProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);

  async function save(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    await actions.data.save();
    setBusy(false);
  }

  const shown = isBusy ? menuTexts().data.saving : label;
  return <Button primary={primary} icon="install" label={shown} onClick={() => void save()} />;
}

import type { JSX } from 'preact';
import type { Store } from '../../storage/store';
import { SaveFileButton } from '../../ui/components/save-file-button';
import { backupFile } from './save-backup';

interface BackupButtonProps {
  store: Store;
  label: string;
  primary?: boolean;
}

export function BackupButton({ store, label, primary }: BackupButtonProps): JSX.Element {
  return <SaveFileButton primary={primary} label={label} makeFile={() => backupFile(store)} />;
}

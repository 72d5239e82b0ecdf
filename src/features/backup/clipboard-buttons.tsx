import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../../ui/components/buttons';
import type { Needs } from '../services';
import { copyBackup, pasteBackup } from './clipboard-backup';

export function CopyBackupButton({ store }: Needs<'store'>): JSX.Element {
  const texts = menuTexts().data.clipboard;
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();
  const copy = async (): Promise<void> => setOutcome((await copyBackup(store)) ? 'copied' : 'notCopied');
  return (
    <>
      <Button label={texts.copy} onClick={() => void copy()} />
      <p class="aside outcome" aria-live="polite">
        {outcome && texts[outcome]}
      </p>
    </>
  );
}

export function PasteBackupButton({ navigation }: Needs<'navigation'>): JSX.Element {
  const texts = menuTexts().data.clipboard;
  const [hasFailed, setFailed] = useState(false);
  const paste = async (): Promise<void> => setFailed(!(await pasteBackup(navigation, texts.name)));
  return (
    <>
      <Button label={texts.paste} onClick={() => void paste()} />
      <p class="aside outcome" aria-live="polite">
        {hasFailed && texts.notPasted}
      </p>
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import type { ScreenProps } from '../../ui/model';
import { BackupButton } from './backup-button';

export function EraseDialog({ actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().data;
  const [hasFailed, setFailed] = useState(false);
  const erase = (): void => void actions.data.erase().then((isErased) => setFailed(!isErased));
  return (
    <Modal kind="sheet" title={texts.eraseQuestion} onClose={actions.back}>
      <div class="body fields">
        <p>{texts.eraseWarning}</p>
        <p role="alert">{hasFailed && texts.notErased}</p>
      </div>
      <footer class="buttons grave">
        <BackupButton primary actions={actions} label={texts.backUpFirst} />
        <Button label={texts.keep} onClick={actions.back} />
        <Button icon="bin" label={texts.eraseNow} onClick={erase} />
      </footer>
    </Modal>
  );
}

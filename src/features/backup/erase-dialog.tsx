import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import type { Needs } from '../services';
import { BackupButton } from './backup-button';
import { eraseEverything } from './erase';
import './backup.css';

export function EraseDialog({ store, navigation }: Needs<'store' | 'navigation'>): JSX.Element {
  const texts = menuTexts().data;
  const [hasFailed, setFailed] = useState(false);
  const erase = (): void => void eraseEverything(store).then((isErased) => setFailed(!isErased));
  return (
    <Modal title={texts.eraseQuestion}>
      <div class="body fields">
        <p>{texts.eraseWarning}</p>
        <p role="alert">{hasFailed && texts.notErased}</p>
      </div>
      <footer class="buttons destructive">
        <BackupButton primary store={store} label={texts.backUpFirst} />
        <Button label={texts.keep} onClick={navigation.back} />
        <Button icon="bin" label={texts.eraseNow} onClick={erase} />
      </footer>
    </Modal>
  );
}

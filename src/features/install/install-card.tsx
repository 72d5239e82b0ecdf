import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { installState, promptToInstall } from '../../platform/install-state';
import { fetchSingleFile, IS_SINGLE_FILE } from '../../platform/single-file';
import { Button } from '../../ui/components/buttons';
import { SaveFileButton } from '../../ui/components/save-file-button';
import { CopyBackupButton } from '../backup/clipboard-buttons';
import type { Needs } from '../services';
import './install.css';

function HomeScreenCard({ installer, store }: Needs<'installer' | 'store'>): JSX.Element | null {
  const texts = menuTexts().install;
  const install = installState(installer);
  if (install === 'installed' || IS_SINGLE_FILE) return null;
  return (
    <aside class="install">
      <img src="./icons/icon.svg" alt="" width="52" height="52" />
      <div>
        <strong>{texts.title}</strong>
        <p class="aside">{texts[install]}</p>
        {install === 'apple' && <p class="aside">{texts.startsEmpty}</p>}
      </div>
      {install === 'offered' && (
        <Button primary icon="install" label={texts.button} onClick={() => promptToInstall(installer)} />
      )}
      {install === 'apple' && <CopyBackupButton store={store} />}
    </aside>
  );
}

function SingleFileCard(): JSX.Element {
  const texts = menuTexts().singleFile;
  const [hasFailed, setFailed] = useState(false);

  async function fetchFile(): Promise<File | undefined> {
    const file = await fetchSingleFile();
    setFailed(!file);
    return file;
  }

  return (
    <aside class="install">
      <svg viewBox="0 0 52 52" width="52" height="52" aria-hidden="true" class="file-picture">
        <path d="M12 3h19l13 13v29a4 4 0 0 1-4 4H12a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM31 3v9a4 4 0 0 0 4 4h9" />
        <image href="./icons/icon.svg" x="14" y="20" width="24" height="24" />
      </svg>
      <div>
        <strong>{texts.title}</strong>
        <p class="aside">{IS_SINGLE_FILE ? texts.inside : texts.offer}</p>
        {hasFailed && <p role="alert">{texts.failed}</p>}
      </div>
      {!IS_SINGLE_FILE && <SaveFileButton label={texts.button} makeFile={fetchFile} />}
    </aside>
  );
}

/** The ways to keep the game: on the home screen, and as a file. */
export function InstallCard(props: Needs<'installer' | 'store'>): JSX.Element {
  return (
    <>
      <HomeScreenCard {...props} />
      {/* Only a build makes the file. */}
      {!import.meta.env.DEV && <SingleFileCard />}
    </>
  );
}

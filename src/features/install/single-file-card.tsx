import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { downloadSingleFile, IS_SINGLE_FILE } from '../../platform/single-file';
import { Button } from '../../ui/components/buttons';
import './install.css';

function FilePicture(): JSX.Element {
  return (
    <svg viewBox="0 0 52 52" width="52" height="52" aria-hidden="true" class="file-picture">
      <path d="M12 3h19l13 13v29a4 4 0 0 1-4 4H12a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM31 3v9a4 4 0 0 0 4 4h9" />
      <image href="./icons/icon.svg" x="14" y="20" width="24" height="24" />
    </svg>
  );
}

export function SingleFileCard(): JSX.Element | null {
  const texts = menuTexts().singleFile;
  const [hasFailed, setFailed] = useState(false);
  // Only a build makes the file.
  if (import.meta.env.DEV) return null;
  const download = async (): Promise<void> => setFailed(!(await downloadSingleFile()));
  return (
    <aside class="install">
      <FilePicture />
      <div>
        <strong>{texts.title}</strong>
        <p class="aside">{IS_SINGLE_FILE ? texts.inside : texts.offer}</p>
        {hasFailed && <p role="alert">{texts.failed}</p>}
      </div>
      {!IS_SINGLE_FILE && <Button icon="install" label={texts.button} onClick={download} />}
    </aside>
  );
}

import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/menu-texts';
import { Button } from '../controls/buttons';
import type { ScreenProps } from '../model';

export function InstallCard({ model: { install }, actions }: ScreenProps): JSX.Element | null {
  const texts = menuTexts().install;
  if (install === 'installed') return null;
  return (
    <aside class="install">
      <img src="./icons/icon.svg" alt="" width="52" height="52" />
      <div>
        <strong>{texts.title}</strong>
        <p class="aside">{texts[install]}</p>
      </div>
      {install === 'offered' && (
        <Button primary icon="install" label={texts.button} onClick={actions.install} />
      )}
    </aside>
  );
}

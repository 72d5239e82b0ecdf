import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { IS_SINGLE_FILE } from '../../platform/single-file';
import { Button } from '../../ui/components/buttons';
import type { Needs } from '../services';
import { SingleFileCard } from './single-file-card';
import './install.css';

function HomeScreenCard({ installer }: Needs<'installer'>): JSX.Element | null {
  const texts = menuTexts().install;
  const install = installer.state();
  if (install === 'installed' || IS_SINGLE_FILE) return null;
  return (
    <aside class="install">
      <img src="./icons/icon.svg" alt="" width="52" height="52" />
      <div>
        <strong>{texts.title}</strong>
        <p class="aside">{texts[install]}</p>
      </div>
      {install === 'offered' && (
        <Button primary icon="install" label={texts.button} onClick={installer.prompt} />
      )}
    </aside>
  );
}

/** The ways to keep the game: on the home screen, and as a file. */
export function InstallCard(props: Needs<'installer'>): JSX.Element {
  return (
    <>
      <HomeScreenCard {...props} />
      <SingleFileCard />
    </>
  );
}

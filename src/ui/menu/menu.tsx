import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { Icon } from '../controls/icon';
import { Modal } from '../controls/modal';
import type { MenuTab, ScreenProps } from '../model';
import { Notices } from '../notices';
import { Help } from './help';
import { HighScores } from './high-scores';
import { ModePicker } from './mode-picker';
import { SettingsPage } from './settings-page';
import { StatisticsPage } from './statistics-page';

const PAGES: Readonly<Record<MenuTab, (props: ScreenProps) => JSX.Element>> = {
  modes: ModePicker,
  scores: HighScores,
  stats: StatisticsPage,
  settings: SettingsPage,
  help: Help,
};

export function Menu({ tab: shown, ...props }: ScreenProps & { tab: MenuTab }): JSX.Element {
  const { model, actions } = props;
  const { tabs } = menuTexts();
  const Page = PAGES[shown];
  return (
    <Modal kind="menu" title={tabs[shown]} onClose={actions.back}>
      <section
        class="body"
        key={shown}
        aria-label={tabs[shown]}
        tabindex={shown === 'help' || shown === 'stats' ? 0 : -1}
      >
        <Page {...props} />
      </section>
      {model.sheets.length === 0 && <Notices {...props} />}
      <nav class="tabs">
        {(Object.keys(PAGES) as MenuTab[]).map((tab) => (
          <button key={tab} type="button" aria-current={tab === shown} onClick={() => actions.openMenu(tab)}>
            <Icon name={tab} />
            {tabs[tab]}
          </button>
        ))}
      </nav>
    </Modal>
  );
}

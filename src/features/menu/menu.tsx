import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { Icon } from '../../ui/components/icon';
import { Modal } from '../../ui/components/modal';
import type { MenuTab, ScreenProps } from '../../ui/model';
import { Toasts } from '../../ui/toasts';
import { Help } from '../help/help';
import { HighScores } from '../scores/high-scores';
import { SettingsPage } from '../settings/settings-page';
import { StatisticsPage } from '../statistics/statistics-page';
import { ModePicker } from './mode-picker';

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
      {model.sheets.length === 0 && <Toasts {...props} />}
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

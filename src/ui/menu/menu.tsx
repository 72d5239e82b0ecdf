import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/menu-texts';
import { Icon } from '../controls/icon';
import { Modal } from '../controls/modal';
import type { MenuTab, ScreenProps } from '../model';
import { Notices } from '../notices';
import { ClassicOptionsSheet } from './classic-options';
import { Help } from './help';
import { HighScores } from './high-scores';
import { ModePicker } from './mode-picker';
import { SettingsPage } from './settings-page';

const PAGES: Readonly<Record<MenuTab, (props: ScreenProps) => JSX.Element>> = {
  modes: ModePicker,
  scores: HighScores,
  settings: SettingsPage,
  help: Help,
};

export function Menu(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const { tabs } = menuTexts();
  const Page = PAGES[model.tab];
  return (
    <>
      <Modal kind="menu" title={tabs[model.tab]} onClose={actions.back}>
        <section
          class="body"
          key={model.tab}
          aria-label={tabs[model.tab]}
          tabindex={model.tab === 'help' ? 0 : -1}
        >
          <Page {...props} />
        </section>
        <Notices {...props} />
        <nav class="tabs">
          {(Object.keys(PAGES) as MenuTab[]).map((tab) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === model.tab}
              onClick={() => actions.openMenu(tab)}
            >
              <Icon name={tab} />
              {tabs[tab]}
            </button>
          ))}
        </nav>
      </Modal>
      {model.sheets.map((sheet) => (
        <ClassicOptionsSheet key={sheet.kind} {...props} />
      ))}
    </>
  );
}

import type { JSX } from 'preact';
import { rulesText } from '../../engine/rules';
import { formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/texts';
import { rulesFor } from '../../modes/rules-for';
import { today } from '../../platform/calendar';
import { savedReplay } from '../../storage/records/saves';
import { Button } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import type { Needs } from '../services';
import { SettingChoice } from '../settings/setting-fields';
import { TwistPicker } from './twist-picker';

export function OptionsDialog(props: Needs<'settings' | 'store' | 'launcher'>): JSX.Element {
  const { settings, store, launcher } = props;
  const texts = menuTexts().options;
  const unfinished = savedReplay(store.saves.get('classic')?.code);
  const endsGame =
    unfinished &&
    rulesText(unfinished.rules) !== rulesText(rulesFor('classic', settings.current(), today().day));
  return (
    <Modal title={texts.open}>
      <div class="body fields paired">
        <SettingChoice {...props} name="board" label={texts.board} show={(board) => texts.boards[board]} />
        <SettingChoice {...props} name="speed" label={texts.speed} show={(speed) => texts.speeds[speed]} />
        <SettingChoice {...props} name="edges" label={texts.edges} show={(edges) => texts.edgeKinds[edges]} />
        <SettingChoice {...props} name="foods" label={texts.foods} show={formatNumber} />
        <TwistPicker {...props} />
        <p class="aside">{endsGame ? texts.endsGame : texts.ownTable}</p>
      </div>
      <footer class="buttons">
        <Button primary icon="play" label={texts.play} onClick={() => launcher.playWithOptions('classic')} />
      </footer>
    </Modal>
  );
}

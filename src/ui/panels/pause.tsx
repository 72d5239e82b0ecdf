import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/menu-texts';
import { boardTexts } from '../../i18n/texts';
import { earnsScore } from '../../play/round';
import { Button } from '../controls/buttons';
import type { ScreenProps } from '../model';
import { Panel } from './panel';

export function Pause({ model: { session }, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().pause;
  return (
    <Panel kind="pause" title={texts.title} line={earnsScore(session.round()) ? texts.counts : undefined}>
      <div class="buttons">
        <Button primary icon="play" label={boardTexts().resume} onClick={() => session.handle('confirm')} />
        <Button icon="restart" label={texts.restart} onClick={() => session.handle('restart')} />
        <Button icon="leave" label={texts.leave} onClick={actions.leave} />
      </div>
    </Panel>
  );
}

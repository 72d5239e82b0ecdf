import type { JSX } from 'preact';
import { formatDay } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { earnsScore, type Round } from '../../play/round';
import { Button } from '../../ui/components/buttons';
import { Panel } from '../../ui/components/panel';
import type { ScreenProps } from '../../ui/model';

/** What stopping here would mean. */
function lineFor(round: Round, today: number): string | undefined {
  const { pause: texts, result } = menuTexts();
  if (round.kind !== 'own') return result.unranked;
  const { day = today } = round.game.rules;
  if (day !== today) return texts.otherDay(formatDay(day));
  if (round.game.rules.levels) return texts.endsRun;
  return earnsScore(round) ? texts.counts : undefined;
}

export function Pause({ model: { session, ownLevel, day }, actions }: ScreenProps): JSX.Element {
  const texts = menuTexts().pause;
  return (
    <Panel kind="pause" title={texts.title} line={lineFor(session.round(), day)}>
      <div class="buttons">
        <Button primary icon="play" label={boardTexts().resume} onClick={() => session.handle('confirm')} />
        <Button icon="restart" label={texts.restart} onClick={() => session.handle('restart')} />
        <Button
          icon={ownLevel ? 'pencil' : 'leave'}
          label={ownLevel ? menuTexts().editor.edit : texts.leave}
          onClick={actions.leave}
        />
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { formatPercent } from '../../i18n/format';
import { menuTexts } from '../../i18n/texts';
import { hasPace, PACES } from '../../modes/pace';
import { isUnderWay } from '../../play/round';
import { Slider } from '../../ui/components/fields';
import type { ScreenProps } from '../../ui/model';
import { SettingSwitch } from './setting-fields';

export function AccessSettings(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const { pace: texts, byEar } = menuTexts();
  const { pace, stepwise } = model.settings;
  const round = model.session.round();
  const mustWait = isUnderWay(round) && round.mode !== 'online' && !hasPace(round.game.rules, model.settings);
  return (
    <>
      <h3>{texts.title}</h3>
      <SettingSwitch {...props} name="stepwise" label={texts.stepwise} />
      {!stepwise && (
        <Slider
          label={texts.speed}
          most={PACES.length - 1}
          value={PACES.indexOf(pace)}
          shown={formatPercent(pace)}
          onChange={(index) => actions.change({ pace: PACES[index] ?? 100 })}
        />
      )}
      <p class="aside">
        {texts.ownTables} {mustWait && texts.fromNextGame}
      </p>

      <h3>{byEar.title}</h3>
      <SettingSwitch {...props} name="byEar" label={byEar.label} />
      {byEar.lines.map((line) => (
        <p key={line} class="aside">
          {line}
        </p>
      ))}
    </>
  );
}

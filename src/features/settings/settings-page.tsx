import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { NameField, Slider } from '../../ui/components/fields';
import type { ScreenProps } from '../../ui/model';
import { BackupSection } from '../backup/backup-section';
import { InstallCard } from '../install/install-card';
import { AccessSettings } from './access-settings';
import { ControlSettings } from './control-settings';
import { FullScreenSwitch } from './full-screen-switch';
import { LanguageChoice } from './language-choice';
import { SettingSwitch } from './setting-fields';
import { ThemeChoice } from './theme-choice';

export function SettingsPage(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const texts = menuTexts().settings;
  return (
    <div class="fields">
      <LanguageChoice {...props} />
      <ThemeChoice {...props} />
      {!model.look.theme.ruled && <SettingSwitch {...props} name="gridLines" label={texts.gridLines} />}
      <FullScreenSwitch />

      <ControlSettings {...props} />
      <AccessSettings {...props} />

      <h3>{texts.feedback}</h3>
      <SettingSwitch {...props} name="sound" label={texts.sound} />
      <Slider
        label={texts.volume}
        most={10}
        value={model.settings.volume}
        onChange={(volume) => actions.change({ volume })}
      />
      {'vibrate' in navigator && navigator.maxTouchPoints > 0 && (
        <SettingSwitch {...props} name="vibration" label={texts.vibration} />
      )}

      <h3>{texts.player}</h3>
      <NameField
        label={texts.name}
        value={model.settings.name}
        onChange={(name) => actions.change({ name })}
      />
      <BackupSection {...props} />
      <InstallCard {...props} />
    </div>
  );
}

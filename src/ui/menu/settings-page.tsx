import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/menu-texts';
import { NameField, Slider } from '../controls/fields';
import { DataSection } from '../data/data-section';
import type { ScreenProps } from '../model';
import { FullScreenSwitch } from './full-screen-switch';
import { InstallCard } from './install-card';
import { SettingChoice, SettingSwitch } from './setting-fields';
import { ThemeChoice } from './theme-choice';

export function SettingsPage(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const texts = menuTexts().settings;
  return (
    <div class="fields">
      <ThemeChoice {...props} />
      {!model.look.theme.ruled && <SettingSwitch {...props} name="gridLines" label={texts.gridLines} />}
      <FullScreenSwitch />

      <h3>{texts.controls}</h3>
      <SettingChoice {...props} name="swipe" label={texts.swipe} show={(choice) => texts.swipes[choice]} />
      <SettingChoice {...props} name="dpad" label={texts.dpad} show={(choice) => texts.dpads[choice]} />
      <SettingChoice
        {...props}
        name="dpadSize"
        label={texts.dpadSize}
        show={(choice) => texts.dpadSizes[choice]}
      />
      <SettingChoice
        {...props}
        name="dpadSide"
        label={texts.dpadSide}
        show={(choice) => texts.dpadSides[choice]}
      />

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
      <DataSection {...props} />
      <InstallCard {...props} />
    </div>
  );
}

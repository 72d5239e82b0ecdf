import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/menu-texts';
import { NameField } from '../controls/fields';
import type { ScreenProps } from '../model';
import { InstallCard } from './install-card';
import { SettingChoice, SettingSwitch } from './setting-fields';
import { ThemeChoice } from './theme-choice';

export function SettingsPage(props: ScreenProps): JSX.Element {
  const { model, actions } = props;
  const texts = menuTexts().settings;
  return (
    <div class="fields">
      <ThemeChoice {...props} />
      <SettingSwitch {...props} name="gridLines" label={texts.gridLines} />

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

      <h3>{texts.player}</h3>
      <NameField
        label={texts.name}
        value={model.settings.name}
        onChange={(name) => actions.change({ name })}
      />
      <InstallCard {...props} />
    </div>
  );
}

import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import type { ScreenProps } from '../model';
import { SettingChoice } from './setting-fields';

export function ControlSettings(props: ScreenProps): JSX.Element {
  const texts = menuTexts().settings;
  return (
    <>
      <h3>{menuTexts().controls.title}</h3>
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
    </>
  );
}

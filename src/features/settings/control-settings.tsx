import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../../ui/components/buttons';
import type { ScreenProps } from '../../ui/model';
import { SettingChoice } from './setting-fields';

function TouchSettings(props: ScreenProps): JSX.Element {
  const texts = menuTexts().settings;
  return (
    <>
      <SettingChoice
        {...props}
        name="swipe"
        label={texts.swipe}
        show={(choice) => texts.swipeChoices[choice]}
      />
      <SettingChoice {...props} name="dpad" label={texts.dpad} show={(choice) => texts.dpadChoices[choice]} />
      <SettingChoice
        {...props}
        name="dpadSize"
        label={texts.dpadSize}
        show={(choice) => texts.dpadSizeChoices[choice]}
      />
      <SettingChoice
        {...props}
        name="dpadSide"
        label={texts.dpadSide}
        show={(choice) => texts.dpadSideChoices[choice]}
      />
    </>
  );
}

export function ControlSettings(props: ScreenProps): JSX.Element {
  const texts = menuTexts().controls;
  const { scheme } = props.model.settings;
  return (
    <>
      <h3>{texts.title}</h3>
      <SettingChoice {...props} name="scheme" label={texts.scheme} show={(choice) => texts.schemes[choice]} />
      {scheme === 'directions' ? (
        <TouchSettings {...props} />
      ) : (
        texts.lines[scheme].map((line) => (
          <p key={line} class="aside">
            {line}
          </p>
        ))
      )}
      <Button label={texts.keys.open} onClick={() => props.actions.openSheet({ kind: 'keys' })} />
    </>
  );
}

import type { JSX } from 'preact';
import { CHOICES, type Settings } from '../../storage/settings';
import { Choice, Switch } from '../../ui/components/fields';
import type { ScreenProps } from '../../ui/model';

interface SettingProps<Name> extends ScreenProps {
  name: Name;
  label: string;
}

type SwitchName = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingChoice<Name extends keyof typeof CHOICES>(
  props: SettingProps<Name> & { show(choice: Settings[Name]): string },
): JSX.Element {
  const { model, actions, name, label, show } = props;
  return (
    <Choice
      label={label}
      value={model.settings[name]}
      choices={CHOICES[name] as readonly unknown[] as Settings[Name][]}
      show={show}
      onChange={(value) => actions.change({ [name]: value })}
    />
  );
}

export function SettingSwitch({ model, actions, name, label }: SettingProps<SwitchName>): JSX.Element {
  return (
    <Switch
      label={label}
      value={model.settings[name]}
      onChange={(value) => actions.change({ [name]: value })}
    />
  );
}

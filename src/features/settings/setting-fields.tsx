import type { JSX } from 'preact';
import { CHOICES, type Settings } from '../../storage/settings';
import { Choice, Switch } from '../../ui/components/fields';
import type { Needs } from '../services';

interface SettingProps<Name> extends Needs<'settings'> {
  name: Name;
  label: string;
}

type SwitchName = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingChoice<Name extends keyof typeof CHOICES>(
  props: SettingProps<Name> & { show(choice: Settings[Name]): string },
): JSX.Element {
  const { settings, name, label, show } = props;
  return (
    <Choice
      label={label}
      value={settings.current()[name]}
      choices={CHOICES[name] as readonly unknown[] as Settings[Name][]}
      show={show}
      onChange={(value) => settings.change({ [name]: value })}
    />
  );
}

export function SettingSwitch({ settings, name, label }: SettingProps<SwitchName>): JSX.Element {
  const onChange = (value: boolean): void => settings.change({ [name]: value });
  return <Switch label={label} value={settings.current()[name]} onChange={onChange} />;
}

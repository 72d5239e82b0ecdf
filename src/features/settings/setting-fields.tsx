import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { limitName } from '../../storage/records/name';
import { CHOICES, type Settings } from '../../storage/settings';
import { Choice, Switch, TextField } from '../../ui/components/fields';
import type { Needs } from '../services';

interface SettingProps<Name> extends Needs<'settings'> {
  name: Name;
  label: string;
}

type NameProps = Needs<'settings'> & { label: string; onChange?(name: string): void };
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

/** The player's name, which is a setting wherever it is typed. */
export function NameField({ settings, label, onChange }: NameProps): JSX.Element {
  function rename(name: string): void {
    settings.change({ name });
    onChange?.(name);
  }
  const shown = { label, value: settings.current().name, placeholder: menuTexts().scores.nobody };
  return <TextField {...shown} limit={limitName} onChange={rename} />;
}

export function SettingSwitch({ settings, name, label }: SettingProps<SwitchName>): JSX.Element {
  const onChange = (value: boolean): void => settings.change({ [name]: value });
  return <Switch label={label} value={settings.current()[name]} onChange={onChange} />;
}

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { menuTexts } from '../../i18n/menu-texts';
import { limitName } from '../../storage/name';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  choices: readonly Value[];
  show(choice: Value): ComponentChildren;
  look?: 'segments' | 'tiles';
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, choices, show, onChange, look = 'segments' } = props;
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={look}>
        {choices.map((choice) => (
          <label key={choice}>
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{show(choice)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field row">
      {label}
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Slider({ label, value, most, onChange }: FieldProps<number> & { most: number }): JSX.Element {
  return (
    <label class="field row">
      {label}
      <input
        type="range"
        min={0}
        max={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function NameField(props: FieldProps<string>): JSX.Element {
  return <TextField {...props} placeholder={menuTexts().scores.nobody} limit={limitName} />;
}

export function TextField(
  props: FieldProps<string> & { placeholder: string; limit(typed: string): string },
): JSX.Element {
  const { label, value, placeholder, limit, onChange } = props;

  function take(input: HTMLInputElement): void {
    const text = limit(input.value);
    if (text !== input.value) input.value = text;
    onChange(text);
  }

  return (
    <label class="field row">
      {label}
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        placeholder={placeholder}
        value={value}
        // Cutting the text while an input method is composing would break the character being typed.
        onInput={(event) =>
          event.isComposing ? onChange(event.currentTarget.value) : take(event.currentTarget)
        }
        onCompositionEnd={(event) => take(event.currentTarget)}
        onKeyDown={(event) => {
          if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
          event.currentTarget.closest('dialog')?.focus();
        }}
      />
    </label>
  );
}

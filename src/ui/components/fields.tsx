import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { isComposingKey } from '../../input/composition';
import './fields.css';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  choices: readonly Value[];
  show(choice: Value): ComponentChildren;
  look?: 'segments' | 'pairs' | 'tiles';
}

export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, choices, show, onChange, look = 'segments' } = props;
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={look === 'pairs' ? 'segments pairs' : look}>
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

/** `shown` is the value in words, where its number says nothing. */
export function Slider(props: FieldProps<number> & { most: number; shown?: string }): JSX.Element {
  const { label, value, most, shown, onChange } = props;
  return (
    <label class="field row">
      {label}
      {shown && (
        <span class="aside" aria-hidden="true">
          {shown}
        </span>
      )}
      <input
        type="range"
        aria-valuetext={shown}
        min={0}
        max={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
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
          if (isComposingKey(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
          event.currentTarget.closest('dialog')?.focus();
        }}
      />
    </label>
  );
}

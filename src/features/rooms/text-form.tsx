import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface TextFormProps {
  kind: 'code' | 'address';
  label: string;
  placeholder: string;
  button: string;
  initial: string;
  isInvalid: boolean;
  onEnter(text: string): void;
}

/** A line of text that takes effect only when it is submitted. */
export function TextForm(props: TextFormProps): JSX.Element {
  const { kind, label, placeholder, button, initial, isInvalid, onEnter } = props;
  const [text, setText] = useState(initial);
  const id = useId();
  return (
    <form
      class="entry-form"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(text.trim());
      }}
    >
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputmode={kind === 'address' ? 'url' : 'text'}
        autocapitalize={kind === 'code' ? 'characters' : 'off'}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        maxLength={1000}
        placeholder={placeholder}
        aria-invalid={isInvalid}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="button">
        {button}
      </button>
    </form>
  );
}

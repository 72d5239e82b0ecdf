import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import type { CodeProblem } from '../../replay/code';
import { Button } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import type { Needs } from '../services';
import { openChallenge } from './challenges';

/** An installed iOS app is never handed a link, so one can be pasted here. */
export function PasteDialog({ navigation }: Needs<'navigation'>): JSX.Element {
  const texts = menuTexts().challenge;
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<CodeProblem>();
  const open = (pasted: string): void => setProblem(openChallenge(navigation, pasted));

  return (
    <Modal title={texts.paste}>
      <div class="body fields">
        <label class="field">
          {texts.pasteLabel}
          <textarea
            data-first
            rows={3}
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={({ currentTarget: { value }, inputType }) => {
              setText(value);
              if (inputType === 'insertFromPaste') open(value);
            }}
          />
        </label>
        <p role="alert">{problem && texts.problems[problem]}</p>
      </div>
      <footer class="buttons">
        <Button primary label={texts.open} onClick={() => open(text)} />
      </footer>
    </Modal>
  );
}

/** For a browser with neither a share sheet nor a clipboard, as on plain HTTP. */
export function CopyDialog({ text }: { text: string }): JSX.Element {
  const texts = menuTexts().challenge;
  return (
    <Modal title={texts.share}>
      <div class="body fields">
        <label class="field">
          {texts.copyLabel}
          <textarea
            data-first
            readOnly
            rows={5}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      </div>
    </Modal>
  );
}

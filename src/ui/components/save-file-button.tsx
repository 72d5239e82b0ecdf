import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { type SaveOutcome, saveFile } from '../../platform/files';
import { Button } from './buttons';

interface SaveFileButtonProps {
  label: string;
  primary?: boolean;
  disabled?: boolean;
  /** Undefined if there is no file, which the caller then explains. */
  makeFile(): File | Promise<File | undefined>;
}

/** Saves a file, and says under itself what is known of the outcome. */
export function SaveFileButton({ label, primary, disabled, makeFile }: SaveFileButtonProps): JSX.Element {
  const { saving, fileOutcomes } = menuTexts().data;
  const [isBusy, setBusy] = useState(false);
  const [last, setLast] = useState<{ file: File; outcome: SaveOutcome }>();
  const note = useRef<HTMLParagraphElement>(null);

  async function save(): Promise<void> {
    if (isBusy) return;
    const isRetry = last?.outcome === 'needsPress';
    setBusy(true);
    const file = isRetry ? last.file : await makeFile();
    setLast(file && { file, outcome: await saveFile(file, { isRetry }) });
    setBusy(false);
    requestAnimationFrame(() => note.current?.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <>
      <Button
        primary={primary}
        disabled={disabled}
        icon="install"
        label={isBusy ? saving : label}
        onClick={() => void save()}
      />
      <p ref={note} class="aside outcome" aria-live="polite">
        {last && last.outcome !== 'shared' && fileOutcomes[last.outcome]}
      </p>
    </>
  );
}

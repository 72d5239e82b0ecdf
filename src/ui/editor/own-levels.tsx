import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/menu-texts';
import { newLevel } from '../../modes/levels/editing';
import { LEVEL_LIMITS, type Level, levelRules } from '../../modes/levels/level';
import { parseLevelFile } from '../../modes/levels/level-file';
import type { LevelProblem } from '../../modes/levels/level-text';
import { replayOfProof, stepsOf } from '../../modes/levels/proof';
import { randomId } from '../../platform/entropy';
import { readBytes } from '../../platform/files';
import { Button, IconButton } from '../controls/buttons';
import { Modal } from '../controls/modal';
import type { ScreenProps } from '../model';

function describe({ cause, line, column, found = '', expected = '' }: LevelProblem): string {
  const { fileFaults, flaws, at } = menuTexts().editor;
  const causes: Partial<Record<string, string | ((found: string, expected: string) => string)>> = {
    ...flaws,
    ...fileFaults,
  };
  const text = causes[cause] ?? cause;
  return at(line, column, typeof text === 'string' ? text : text(found, expected));
}

export function OwnLevels({ model: { library }, actions }: ScreenProps): JSX.Element {
  const { editor: texts, steps } = menuTexts();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const [deleted, setDeleted] = useState<[id: string, level: Level]>();
  useLayoutEffect(() => void library.levels.load(), []);
  const levels = library.levels.entries().sort(([, a], [, b]) => b.savedAt - a.savedAt);

  function add(level: Level): void {
    const id = randomId();
    actions.storeLevel(id, level);
    actions.openSheet({ kind: 'editor', id });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const parsed = await readBytes(file, LEVEL_LIMITS.fileBytes).then(parseLevelFile, () => undefined);
    input.value = '';
    setProblem(!parsed ? texts.unreadable : 'problem' in parsed ? describe(parsed.problem) : '');
    if (!parsed || 'problem' in parsed) return;
    // A proof is never taken on trust: one that does not win is dropped.
    const { level } = parsed;
    add(replayOfProof('custom', levelRules(level), level.proof) ? level : { ...level, proof: '' });
  }

  function remove(id: string, level: Level): void {
    setDeleted([id, level]);
    actions.storeLevel(id, undefined);
  }

  return (
    <Modal kind="sheet" title={texts.ownLevels} onClose={actions.back}>
      <div class="body own-levels">
        {levels.length === 0 && <p class="aside">{texts.none}</p>}
        {levels.map(([id, { level }]) => (
          <div key={id}>
            <button type="button" class="card" onClick={() => actions.openSheet({ kind: 'editor', id })}>
              <strong>
                <bdi>{level.title || texts.untitled}</bdi>
              </strong>
              <span class="aside">{`${level.width}×${level.height} · ${level.proof ? texts.wonIn(steps(stepsOf(level.proof))) : texts.unwon}`}</span>
            </button>
            <IconButton
              icon="bin"
              label={texts.remove(level.title || texts.untitled)}
              onClick={() => remove(id, level)}
            />
          </div>
        ))}
        {deleted && (
          <Button
            icon="undo"
            label={texts.restore(deleted[1].title || texts.untitled)}
            onClick={() => {
              actions.storeLevel(...deleted);
              setDeleted(undefined);
            }}
          />
        )}
        <p role="alert">{problem}</p>
        <input ref={picker} type="file" hidden onChange={(event) => void open(event.currentTarget)} />
      </div>
      <footer class="buttons">
        <Button primary icon="pencil" label={texts.newLevel} onClick={() => add(newLevel())} />
        <Button label={texts.openFile} onClick={() => picker.current?.click()} />
      </footer>
    </Modal>
  );
}

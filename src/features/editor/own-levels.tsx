import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { newLevel } from '../../modes/levels/editing';
import { LEVEL_LIMITS, levelRules } from '../../modes/levels/level';
import { parseLevelFile } from '../../modes/levels/level-file';
import type { LevelProblem } from '../../modes/levels/level-text';
import { replayOfProof, stepsOf } from '../../modes/levels/proof';
import { readBytes } from '../../platform/files';
import type { OwnLevel } from '../../storage/records/levels';
import { Button, IconButton } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import { addLevel } from '../levels/level-actions';
import { storeLevel } from '../levels/own-levels';
import type { Needs } from '../services';
import './editor.css';

function describe({ cause, line, column, found = '', expected = '' }: LevelProblem): string {
  const { fileFaults, flaws, at } = menuTexts().editor;
  const causes: Partial<Record<string, string | ((found: string, expected: string) => string)>> = {
    ...flaws,
    ...fileFaults,
  };
  const text = causes[cause] ?? cause;
  // An encoding is a fault of the whole file, with no line or column.
  if (cause === 'notUnicode') return fileFaults.notUnicode;
  return at(line, column, typeof text === 'string' ? text : text(found, expected));
}

export function OwnLevels(props: Needs<'store' | 'navigation'>): JSX.Element {
  const { store, navigation } = props;
  const { editor: texts, steps } = menuTexts();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');
  const [deleted, setDeleted] = useState<[id: string, own: OwnLevel][]>([]);
  useLayoutEffect(() => void store.levels.load(), []);
  // A deleted level keeps its row, so that a second tap cannot fall on the next one.
  const levels = [...new Map([...deleted, ...store.levels.entries()])].sort(
    ([, a], [, b]) => b.savedAt - a.savedAt,
  );

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    const parsed = await readBytes(file, LEVEL_LIMITS.fileBytes).then(parseLevelFile, () => undefined);
    input.value = '';
    setProblem(!parsed ? texts.unreadable : 'problem' in parsed ? describe(parsed.problem) : '');
    if (!parsed || 'problem' in parsed) return;
    // A proof is never taken on trust: one that does not win is dropped.
    const { level } = parsed;
    const isProved = replayOfProof('custom', levelRules(level), level.proof);
    addLevel(props, isProved ? level : { ...level, proof: '' });
  }

  function remove(id: string, own: OwnLevel): void {
    setDeleted([...deleted, [id, own]]);
    void storeLevel(store, id, undefined);
  }

  return (
    <Modal title={texts.ownLevels}>
      <div class="body own-levels">
        {levels.length === 0 && <p class="aside">{texts.none}</p>}
        {levels.map(([id, own]) => {
          const { level } = own;
          const title = level.title || texts.untitled;
          const isKept = store.levels.get(id) !== undefined;
          const state = level.proof ? texts.wonIn(steps(stepsOf(level.proof))) : texts.unwon;
          return (
            <div key={id}>
              <button
                type="button"
                class="card"
                disabled={!isKept}
                onClick={() => navigation.open({ kind: 'editor', id })}
              >
                <strong>
                  <bdi>{title}</bdi>
                </strong>
                <span class="aside">
                  {isKept ? `${level.width}×${level.height} · ${state}` : texts.deleted}
                </span>
              </button>
              <IconButton
                icon={isKept ? 'bin' : 'undo'}
                label={isKept ? texts.remove(title) : texts.restore(title)}
                onClick={() => (isKept ? remove(id, own) : void storeLevel(store, id, level))}
              />
            </div>
          );
        })}
        <p role="alert">{problem}</p>
        <input ref={picker} type="file" hidden onChange={(event) => void open(event.currentTarget)} />
      </div>
      <footer class="buttons">
        <Button primary icon="pencil" label={texts.newLevel} onClick={() => addLevel(props, newLevel())} />
        <Button label={texts.openFile} onClick={() => picker.current?.click()} />
      </footer>
    </Modal>
  );
}

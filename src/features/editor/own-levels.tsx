import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { menuTexts } from '../../i18n/texts';
import { newLevel } from '../../modes/levels/editing';
import { stepsOf } from '../../modes/levels/proof';
import type { OwnLevel } from '../../storage/records/levels';
import { Button, IconButton } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import { addLevel } from '../levels/level-actions';
import { storeLevel } from '../levels/own-levels';
import type { Needs } from '../services';
import { OpenLevelFile } from './open-level-file';
import './editor.css';

export function OwnLevels(props: Needs<'store' | 'navigation'>): JSX.Element {
  const { store, navigation } = props;
  const { editor: texts, steps } = menuTexts();
  const [deleted, setDeleted] = useState<[id: string, own: OwnLevel][]>([]);
  useLayoutEffect(() => void store.levels.load(), []);
  // A deleted level keeps its row, so that a second tap cannot fall on the next one.
  const levels = [...new Map([...deleted, ...store.levels.entries()])].sort(
    ([, a], [, b]) => b.savedAt - a.savedAt,
  );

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
      </div>
      <footer class="buttons">
        <Button primary icon="pencil" label={texts.newLevel} onClick={() => addLevel(props, newLevel())} />
        <OpenLevelFile onOpen={(level) => addLevel(props, level)} />
      </footer>
    </Modal>
  );
}

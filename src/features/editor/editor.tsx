import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WALL } from '../../engine/features/level/signs';
import { menuTexts } from '../../i18n/texts';
import { edited, type History, painted, redone, undone } from '../../modes/levels/editing';
import { flawsOf, isOnlyWarning } from '../../modes/levels/flaws';
import { type Level, levelRules } from '../../modes/levels/level';
import { stepsOf } from '../../modes/levels/proof';
import { Button, IconButton } from '../../ui/components/buttons';
import { Modal } from '../../ui/components/modal';
import type { ScreenProps } from '../../ui/model';
import { Toasts } from '../../ui/toasts';
import { EditorCanvas } from './editor-canvas';
import { shareLevel } from './level-actions';
import { LevelSettings } from './level-settings';
import { Palette } from './palette';
import { useZoom } from './use-zoom';
import { ZoomButtons } from './zoom-buttons';

/** Outlives the editor, so that undo still works after a test. */
let lastEdit: { id: string; history: History } | undefined;

export function Editor(props: ScreenProps & { id: string; stored: Level }): JSX.Element {
  const { model, actions, id, stored } = props;
  const { editor: texts, challenge, steps } = menuTexts();
  const [history, setHistory] = useState<History>(() => ({
    past: [],
    future: [],
    ...(lastEdit?.id === id && lastEdit.history),
    present: stored,
  }));
  const [sign, setSign] = useState(WALL);
  const latest = useRef(history);
  const beforeStroke = useRef(history);
  const zoom = useZoom();
  const level = history.present;
  const flaws = flawsOf(level);
  const isPlayable = flaws.every(isOnlyWarning);

  /** One event may paint many cells, each of which builds on the one before. */
  function apply(change: (history: History) => History): void {
    latest.current = change(latest.current);
    lastEdit = { id, history: latest.current };
    setHistory(latest.current);
  }

  useLayoutEffect(() => {
    if (history.past.length + history.future.length > 0) actions.storeLevel(id, level);
  }, [level]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key?.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        (key !== 'z' && key !== 'y') ||
        (event.target as Element).matches('[type=text]')
      )
        return;
      event.preventDefault();
      apply(key === 'y' || event.shiftKey ? redone : undone);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  function paint(cell: number, paintedSign: string, continues: boolean): void {
    if (!continues) beforeStroke.current = latest.current;
    apply((now) => edited(now, painted(now.present, cell, paintedSign), now !== beforeStroke.current));
  }

  function takeBackStroke(): void {
    if (latest.current === beforeStroke.current) return;
    apply(() => beforeStroke.current);
    actions.storeLevel(id, latest.current.present);
  }

  function test(): void {
    actions.storeLevel(id, level);
    actions.playLevel(levelRules(level), stepsOf(level.proof));
  }

  return (
    <>
      <Modal
        kind="viewer"
        title={level.title || texts.untitled}
        tools={<ZoomButtons zoom={zoom} />}
        onClose={actions.back}
      >
        <div class="body auditorium editor">
          <EditorCanvas
            level={level}
            look={model.look}
            sign={sign}
            flawed={[...new Set(flaws.flatMap(({ cells }) => cells))]}
            zoom={zoom}
            onPaint={paint}
            onTakeBack={takeBackStroke}
          />
          <div class="fields">
            <p role="status" class={flaws[0] ? 'verdict flawed' : 'verdict aside'}>
              {flaws[0]
                ? texts.flaws[flaws[0].kind]
                : level.proof
                  ? texts.wonIn(steps(stepsOf(level.proof)))
                  : texts.winIt}
            </p>
            <Palette sign={sign} look={model.look} onChange={setSign} />
            <div class="transport">
              <IconButton
                icon="undo"
                label={texts.undo}
                disabled={history.past.length === 0}
                onClick={() => apply(undone)}
              />
              <IconButton
                icon="redo"
                label={texts.redo}
                disabled={history.future.length === 0}
                onClick={() => apply(redone)}
              />
              <IconButton
                icon="settings"
                label={texts.settings}
                onClick={() => actions.openSheet({ kind: 'levelSettings' })}
              />
              <IconButton
                icon="share"
                label={challenge.share}
                disabled={!isPlayable}
                onClick={() => shareLevel(actions, level)}
              />
              <Button primary label={texts.test} disabled={!isPlayable} onClick={test} />
            </div>
            <p class="aside keys-line">{texts.keys}</p>
          </div>
        </div>
        <Toasts {...props} />
      </Modal>
      {model.sheets.at(-1)?.kind === 'levelSettings' && (
        <LevelSettings
          level={level}
          onChange={(next) => apply((now) => edited(now, next, false))}
          onClose={actions.back}
        />
      )}
    </>
  );
}

import type { JSX } from 'preact';
import { playerOf, totalScore } from '../../engine/state';
import { formatDuration, formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { levelIn } from '../../modes/levels/level';
import type { Replay } from '../../replay/replay';
import { Button } from '../controls/buttons';
import { Figures } from '../controls/figures';
import { Modal } from '../controls/modal';
import { keepLevel } from '../editor/passing-on';
import { tableTitle } from '../menu/table-title';
import type { ScreenProps } from '../model';
import { Notices } from '../notices';
import { Still } from '../theatre/screen';
import { useFilm } from '../theatre/use-film';

/** One recorded game: a high score, which has a `name`, or a friend's challenge. */
export function GameSheet(props: ScreenProps & { replay: Replay; name: string | undefined }): JSX.Element {
  const { model, actions, replay, name } = props;
  const { challenge: texts, result, editor, steps, options } = menuTexts();
  const labels = boardTexts().stats;
  const film = useFilm(replay);
  const level = replay.mode === 'custom' ? levelIn(replay.rules) : undefined;
  const isWon = film?.last.status === 'won';

  return (
    <Modal kind="sheet" title={name ?? texts.title} onClose={actions.back}>
      <div class="body recorded">
        {film && <Still game={film.last} mode={replay.mode} look={model.look} />}
        <div class="fields">
          <p class="lead">{tableTitle(replay.mode, replay.rules)}</p>
          {level && film ? (
            <p>{isWon ? editor.toBeat(steps(replay.steps)) : editor.unwon}</p>
          ) : film ? (
            <Figures
              figures={[
                [labels.score, formatNumber(totalScore(film.last))],
                replay.rules.levels || replay.rules.level
                  ? [labels.steps, formatNumber(replay.steps)]
                  : [labels.length, formatNumber(playerOf(film.last).body.length)],
                [result.time, formatDuration(film.last.elapsedMs)],
              ]}
            />
          ) : (
            <p role="status">{film === null ? texts.problems.altered : texts.checking}</p>
          )}
        </div>
      </div>
      <Notices {...props} />
      {film && (
        <footer class="buttons">
          {level && (
            <Button
              primary
              icon="play"
              label={options.play}
              onClick={() => actions.playLevel(replay.rules, isWon ? replay.steps : 0)}
            />
          )}
          {replay.steps > 0 && (
            <Button primary={!level} icon="ghost" label={texts.race} onClick={() => actions.race(replay)} />
          )}
          {replay.steps > 0 && (
            <Button
              icon="play"
              label={texts.watch}
              onClick={() => actions.openSheet({ kind: 'watch', replay })}
            />
          )}
          {level ? (
            <Button icon="pencil" label={editor.keep} onClick={() => keepLevel(actions, replay, isWon)} />
          ) : (
            <Button icon="share" label={texts.share} onClick={() => actions.share(replay, film.last)} />
          )}
        </footer>
      )}
    </Modal>
  );
}

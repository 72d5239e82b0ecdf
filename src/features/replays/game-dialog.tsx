import type { JSX } from 'preact';
import { playerOf, totalScore } from '../../engine/state';
import { formatDuration, formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { levelIn } from '../../modes/levels/level';
import { modeOf } from '../../modes/modes';
import type { Replay } from '../../replay/replay';
import { Button } from '../../ui/components/buttons';
import { Figures } from '../../ui/components/figures';
import { Modal } from '../../ui/components/modal';
import { Toasts } from '../../ui/toasts';
import { useTimeline } from '../../ui/use-timeline';
import { keepLevel } from '../levels/level-actions';
import { tableTitle } from '../scores/table-title';
import type { Needs } from '../services';
import { shareGame } from '../sharing/share';
import { CheckingProgress } from './checking-progress';
import { Still } from './replay-canvas';

/** One recorded game: a high score, which has a `name`, or a friend's challenge. */
export function GameDialog(
  props: Needs<'store' | 'launcher' | 'navigation'> & { replay: Replay; name?: string },
): JSX.Element {
  const { launcher, navigation, replay, name } = props;
  const { challenge: texts, result, editor, steps, options } = menuTexts();
  const labels = boardTexts().stats;
  const timeline = useTimeline(replay);
  const level = modeOf(replay.mode).isPlayerMade ? levelIn(replay.rules) : undefined;
  const isWon = timeline?.last.status === 'won';
  const hasSteps = replay.steps > 0;
  const race = (): void => launcher.race(replay);
  const watch = (): void => navigation.open({ kind: 'watch', replay });

  return (
    <Modal title={name ?? texts.title}>
      <div class="body game-summary">
        {timeline && <Still game={timeline.last} mode={replay.mode} />}
        <div class="fields">
          <p class="lead">{tableTitle(replay.mode, replay.rules)}</p>
          {level && timeline ? (
            <p>{isWon ? editor.toBeat(steps(replay.steps)) : editor.unwon}</p>
          ) : timeline ? (
            <Figures
              figures={[
                [labels.score, formatNumber(totalScore(timeline.last))],
                replay.rules.levels || replay.rules.level
                  ? [labels.steps, formatNumber(replay.steps)]
                  : [labels.length, formatNumber(playerOf(timeline.last).body.length)],
                [result.time, formatDuration(timeline.last.elapsedMs)],
              ]}
            />
          ) : (
            <p role="status">{timeline === null ? texts.problems.altered : texts.checking}</p>
          )}
          {timeline === undefined && <CheckingProgress replay={replay} />}
        </div>
      </div>
      <Toasts />
      {timeline && (
        <footer class="buttons">
          {level && (
            <Button
              primary
              icon="play"
              label={options.play}
              onClick={() => launcher.playLevel(replay.rules, isWon ? replay.steps : 0)}
            />
          )}
          {hasSteps && <Button primary={!level} icon="ghost" label={texts.race} onClick={race} />}
          {hasSteps && <Button icon="play" label={texts.watch} onClick={watch} />}
          {level ? (
            <Button icon="pencil" label={editor.keep} onClick={() => keepLevel(props, replay, isWon)} />
          ) : (
            <Button
              icon="share"
              label={texts.share}
              onClick={() => shareGame(navigation, replay, timeline.last)}
            />
          )}
        </footer>
      )}
    </Modal>
  );
}

import type { JSX } from 'preact';
import { type Game, isFinished, playerOf, totalScore } from '../../engine/state';
import { formatDuration, formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/menu-texts';
import { boardTexts } from '../../i18n/texts';
import { rankOf, tableName } from '../../storage/scores';
import { Button, IconButton } from '../controls/buttons';
import { NameField } from '../controls/fields';
import type { ScreenProps } from '../model';
import { Panel } from './panel';

function wordsFor(game: Game, rank: number): { title: string; line: string; next: string } {
  const { result: texts, steps } = menuTexts();
  const { crash } = playerOf(game);
  const cause = crash ? texts.causes[crash.cause] : '';
  switch (game.status) {
    case 'cleared':
      return {
        title: texts.levelCleared(game.level),
        line: texts.stepsSoFar(steps(game.steps)),
        next: texts.nextLevel,
      };
    case 'failed':
      return { title: texts.levelFailed(game.level), line: cause, next: texts.retry };
    case 'won': {
      const line = game.rules.levels ? texts.allLevels(steps(game.steps)) : texts.boardFull;
      return { title: texts.won, line, next: texts.again };
    }
    default:
      return { title: rank === 1 ? texts.newBest : texts.over, line: cause, next: texts.again };
  }
}

export function Result({ model: { session, library, settings }, actions }: ScreenProps): JSX.Element {
  const { result: texts, tabs } = menuTexts();
  const { id, mode, game, ranked } = session.round();
  const rank = rankOf(library.tables.get(tableName(mode, game.rules)), id);
  const { title, line, next } = wordsFor(game, rank);
  const figures = [
    [boardTexts().stats.score, formatNumber(totalScore(game))],
    rank
      ? [texts.rank, texts.place(rank)]
      : [boardTexts().stats.length, formatNumber(playerOf(game).body.length)],
    [texts.time, formatDuration(game.elapsedMs)],
  ];

  return (
    <Panel kind="result" title={title} line={line}>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {rank > 0 && <NameField label={texts.name} value={settings.name} onChange={actions.rename} />}
      {!ranked && isFinished(game) && <p class="aside">{texts.unranked}</p>}
      <div class="buttons in-line">
        <Button primary icon="play" label={next} onClick={() => session.handle('confirm')} />
        <IconButton icon="scores" label={tabs.scores} onClick={() => actions.openMenu('scores')} />
      </div>
    </Panel>
  );
}

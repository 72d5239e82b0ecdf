import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatDuration, formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { LISTED_MODE_IDS, type ListedModeId } from '../../modes/modes';
import { rulesFor } from '../../modes/rules-for';
import { today } from '../../platform/calendar';
import type { Played } from '../../storage/records/history';
import { statisticsOf } from '../../storage/statistics';
import { EmptyState } from '../../ui/components/empty-state';
import { Figures } from '../../ui/components/figures';
import type { Needs } from '../services';
import { Chart } from './chart';
import './statistics.css';

type ChartProps = Needs<'settings'> & { mode: ListedModeId; games: Played[] };

function ModeChart({ settings, mode, games }: ChartProps): JSX.Element | null {
  const texts = menuTexts().stats;
  // Every win of a game with levels scores the same, so its steps are what gets better.
  const bySteps = rulesFor(mode, settings.current(), today().day).levels !== undefined;
  const points = games
    .filter((game) => game.mode === mode && (!bySteps || game.end === 'won'))
    .map(({ date, score, steps }) => ({ date, value: bySteps ? steps : score }));
  const title = (bySteps ? texts.stepsChart : texts.scoreChart)(boardTexts().modeNames[mode]);
  return points.length > 0 ? <Chart title={title} points={points} /> : null;
}

export function StatisticsPage(props: Needs<'settings' | 'store'>): JSX.Element {
  const { store } = props;
  const texts = menuTexts().stats;
  const [mode, choose] = useState('');
  // The history is read only when someone looks at it.
  useLayoutEffect(() => void store.months.load(), []);
  const months = store.months.entries().map(([, month]) => month);
  const played = LISTED_MODE_IDS.filter((id) =>
    months.some(({ games }) => games.some((game) => game.mode === id)),
  );
  const { games, meals, timeMs, bestLength, ends } = statisticsOf(months, mode);
  const endNames: Partial<Record<string, string>> = texts.ends;

  if (played.length === 0) return <EmptyState text={texts.empty} />;
  return (
    <div class="fields">
      <select aria-label={texts.mode} value={mode} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{texts.allModes}</option>
        {played.map((id) => (
          <option key={id} value={id}>
            {boardTexts().modeNames[id]}
          </option>
        ))}
      </select>
      <Figures
        figures={[
          [texts.games, formatNumber(games.length)],
          [texts.meals, formatNumber(meals)],
        ]}
      />
      <Figures
        figures={[
          [texts.time, formatDuration(timeMs)],
          [texts.bestLength, formatNumber(bestLength)],
        ]}
      />
      {played.map((id) => (
        <ModeChart key={id} mode={id} games={games} {...props} />
      ))}
      <h3>{texts.endsTitle}</h3>
      <dl class="endings">
        {ends.map(([end, count]) => (
          <div key={end} style={{ '--share': `${(100 * count) / games.length}%` }}>
            <dt>{endNames[end] ?? end}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, formatDuration, formatNumber } from '../../i18n/format';
import { menuTexts } from '../../i18n/menu-texts';
import { tableName } from '../../storage/scores';
import type { ScreenProps } from '../model';
import { Picture } from './picture';
import { PORTRAITS } from './portraits';
import { tableTitle } from './table-title';

export function HighScores({ model: { library, session, look } }: ScreenProps): JSX.Element {
  const texts = menuTexts();
  const round = session.round();
  const [chosen, choose] = useState(tableName(round.mode, round.game.rules));
  const tables = library.tables
    .entries()
    .filter(([, { scores }]) => scores.length > 0)
    .map(([name, table]) => ({ name, table, title: tableTitle(table.mode, table.rules) }))
    .sort((a, b) => (a.title < b.title ? -1 : 1));
  const shown = tables.find(({ name }) => name === chosen) ?? tables[0];

  if (!shown) {
    return (
      <div class="empty">
        <Picture portrait={PORTRAITS.classic} look={look} />
        <p>{texts.scores.empty}</p>
      </div>
    );
  }
  return (
    <div class="fields">
      <select
        aria-label={texts.scores.table}
        value={shown.name}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {tables.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <ol class="scores">
        {shown.table.scores.map(({ id, name, score, length, steps, timeMs, date }, index) => (
          <li key={id} aria-current={id === round.id}>
            <span class="rank">{index + 1}</span>
            <bdi>{name}</bdi>
            <span class="aside">
              {[texts.scores.length(length), formatDuration(timeMs), formatDate(date)].join(' · ')}
            </span>
            <strong>{shown.table.rules.levels ? texts.steps(steps) : formatNumber(score)}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}

import type { JSX } from 'preact';
import type { Game } from '../../engine/state';
import { formatDuration, formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';

export type Figure = [label: string, value: string];

/** How long a game has lasted. One that goes step by step has no clock. */
export function durationFigure({ rules, steps, elapsedMs }: Game): Figure {
  return rules.stepwise
    ? [boardTexts().stats.steps, formatNumber(steps)]
    : [menuTexts().result.time, formatDuration(elapsedMs)];
}

export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {[...new Map(figures)].map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

import type { JSX } from 'preact';
import { formatDate, formatNumber } from '../../i18n/format';

export interface ChartPoint {
  date: number;
  value: number;
}

/** More would not be told apart, so a longer history is shown as the means of equal runs of games. */
const MOST_BARS = 60;
const LEAST_SLOTS = 12;

function barsOf(points: ChartPoint[]): number[] {
  const size = Math.ceil(points.length / MOST_BARS);
  return Array.from({ length: Math.ceil(points.length / size) }, (_, bar) => {
    const run = points.slice(bar * size, (bar + 1) * size);
    return run.reduce((sum, { value }) => sum + value, 0) / run.length;
  });
}

/** `points` are oldest first, and there is at least one. */
export function Chart({ title, points }: { title: string; points: ChartPoint[] }): JSX.Element {
  const bars = barsOf(points);
  const top = Math.max(1, ...bars);
  const dates = new Set([points[0], points.at(-1)].map((point) => formatDate((point as ChartPoint).date)));
  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong>
        <span class="aside">{formatNumber(Math.round(top))}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${Math.max(bars.length, LEAST_SLOTS)} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: ${bars.map((bar) => formatNumber(Math.round(bar))).join(', ')}`}
      >
        {bars.map((value, bar) => {
          const height = Math.max(2, (100 * value) / top);
          return <rect key={bar} x={bar + 0.12} y={100 - height} width={0.76} height={height} />;
        })}
      </svg>
      <p class="aside">
        {[...dates].map((date) => (
          <span key={date}>{date}</span>
        ))}
      </p>
    </figure>
  );
}

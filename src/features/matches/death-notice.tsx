import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Contestant } from '../../play/contestant';
import type { RoundLog } from '../../play/round-log';
import { latestDeaths } from './round-outcome';

const SHOWN_MS = 3000;

/** Says for a moment who has just died, and how. */
export function DeathNotice(props: { round: RoundLog; contestants: Contestant[] }): JSX.Element | null {
  const { round, contestants } = props;
  const latest = round.deaths.at(-1);
  const [expired, setExpired] = useState<typeof latest>();
  useEffect(() => {
    const timer = latest && setTimeout(setExpired, SHOWN_MS, latest);
    return () => clearTimeout(timer);
  }, [latest]);
  return latest && latest !== expired ? <p>{latestDeaths(round, contestants).join('\n')}</p> : null;
}

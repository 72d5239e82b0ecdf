import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import type { ConnectionStatus } from '../../online/connection';
import './rooms.css';

/** Each state has a shape of its own. */
const SIGNS: Readonly<Record<ConnectionStatus['quality'], string>> = {
  good: 'M5 19v-4M12 19v-9M19 19V5',
  slow: 'M5 19v-4M12 19h.01M19 19h.01M19 5v9',
  reconnecting: 'M5 10.5a7 7 0 0 1 12.5-3L19 9M19 4.5V9h-4.5M19 13.5a7 7 0 0 1-12.5 3L5 15M5 19.5V15h4.5',
  lost: 'M5 19v-4M12 19h.01M19 19h.01M12 5l7 7M19 5l-7 7',
};

export function ConnectionIndicator({ quality, roundTripMs }: ConnectionStatus): JSX.Element {
  const texts = menuTexts().online;
  const roundTrip = roundTripMs === undefined ? '' : texts.roundTrip(Math.min(999, Math.ceil(roundTripMs)));
  const label = [texts.status[quality], roundTrip].filter(Boolean).join(' · ');
  return (
    <span class={`connection ${quality}`} role="img" aria-label={label} title={label}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[quality]} />
      </svg>
      {roundTrip}
    </span>
  );
}

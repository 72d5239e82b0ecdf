import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import type { Replay } from '../../replay/replay';
import { shareChecked } from '../../ui/use-timeline';
import './replays.css';

/** How far `useTimeline` has come. Closing the dialog cancels it. */
export function CheckingProgress({ replay }: { replay: Replay }): JSX.Element {
  return (
    <progress
      class="checking"
      aria-label={menuTexts().challenge.checking}
      value={shareChecked(replay).value}
    />
  );
}

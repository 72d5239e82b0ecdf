import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { WINS_TO_TAKE_MATCH } from '../../modes/contest';
import type { Contestant } from '../../play/contestant';
import { skinOf } from '../../render/scenery/skins';
import { useLook } from '../../ui/use-look';
import './matches.css';

export function SkinMark({ skin }: { skin: number }): JSX.Element {
  const { colour, markColour, mark } = skinOf(useLook().theme, skin);
  return (
    <svg class="skin" viewBox="-.4 -.4 .8 .8" aria-hidden="true">
      <circle r=".4" fill={colour} />
      <path d={mark} fill={markColour} />
    </svg>
  );
}

export function Wins({ wins }: { wins: number }): JSX.Element {
  return (
    <span class="wins" role="img" aria-label={menuTexts().matches.wins(wins)}>
      {Array.from({ length: WINS_TO_TAKE_MATCH }, (_, index) => (
        <svg key={index} class={index < wins ? 'won' : undefined} viewBox="-7 -7 14 14" aria-hidden="true">
          <circle r="6" />
        </svg>
      ))}
    </span>
  );
}

interface ScoreboardProps {
  contestants: Contestant[];
  /** In the HUD, where there is room for marks and wins alone. */
  isBrief?: boolean;
}

export function Scoreboard({ contestants, isBrief = false }: ScoreboardProps): JSX.Element {
  const texts = menuTexts().matches;
  return (
    <ul class={isBrief ? 'scoreboard brief' : 'scoreboard'} aria-label={texts.scoreboard}>
      {contestants.map(({ name, skin, wins, isOut, isYou, isAway }) => (
        <li key={skin} aria-current={isYou} class={isOut && isBrief ? 'out' : undefined}>
          <SkinMark skin={skin} />
          <span class={isBrief ? 'visually-hidden' : 'name'}>
            <bdi>{name}</bdi> {isAway && <span class="aside">{texts.away}</span>}{' '}
            {isOut && isBrief && texts.out}
          </span>
          <Wins wins={wins} />
        </li>
      ))}
    </ul>
  );
}

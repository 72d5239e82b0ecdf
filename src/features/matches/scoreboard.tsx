import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { WINS_TO_TAKE_MATCH } from '../../modes/contest';
import type { Contestant, Reaction } from '../../play/contestant';
import { skinOf } from '../../render/scenery/skins';
import { Icon } from '../../ui/components/icon';
import { useLook } from '../../ui/use-look';
import { ReactionFace } from './reaction-face';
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

/** A screen reader is told of reactions elsewhere, as they arrive. */
export function ReactionBubble({ reaction, skin }: { reaction: Reaction; skin: number }): JSX.Element {
  return (
    <span key={reaction} class="reaction" aria-hidden="true">
      <ReactionFace reaction={reaction} skin={skin} />
      <span>{menuTexts().matches.reactions[reaction]}</span>
    </span>
  );
}

interface ScoreboardProps {
  contestants: Contestant[];
  /** In the HUD, where there is room for marks and wins alone. */
  isBrief?: boolean;
}

function BriefRow({ name, skin, wins, isOut, isYou, isAway, reaction }: Contestant): JSX.Element {
  const texts = menuTexts().matches;
  return (
    <li aria-current={isYou} class={isOut ? 'out' : undefined}>
      {reaction ? <ReactionFace reaction={reaction} skin={skin} /> : <SkinMark skin={skin} />}
      <span class="visually-hidden">
        <bdi>{name}</bdi> {isAway && texts.away} {isOut && texts.out}
      </span>
      <Wins wins={wins} />
    </li>
  );
}

function FullRow(contestant: Contestant): JSX.Element {
  const { name, skin, wins, isYou, isAway, fate, reaction, hasLeft, wantsRematch } = contestant;
  const texts = menuTexts().matches;
  const absence = hasLeft ? texts.left : isAway && texts.away;
  return (
    <li aria-current={isYou}>
      <SkinMark skin={skin} />
      <span class="name">
        <bdi>{name}</bdi> {absence && <span class="aside">{absence}</span>}{' '}
        {fate && <span class="aside fate">{fate}</span>}
      </span>
      {reaction && <ReactionBubble reaction={reaction} skin={skin} />}
      {wantsRematch && (
        <span class="readiness ready" role="img" aria-label={texts.wantsRematch}>
          <Icon name="check" />
        </span>
      )}
      <Wins wins={wins} />
    </li>
  );
}

export function Scoreboard({ contestants, isBrief = false }: ScoreboardProps): JSX.Element {
  const Row = isBrief ? BriefRow : FullRow;
  return (
    <ul
      class={isBrief ? 'scoreboard brief' : 'scoreboard'}
      aria-label={menuTexts().matches.scoreboard}
      // A long one scrolls, which a keyboard must be able to do too.
      tabindex={!isBrief && contestants.length > 4 ? 0 : undefined}
    >
      {contestants.map((contestant) => (
        <Row key={contestant.skin} {...contestant} />
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/format';
import { boardTexts, menuTexts } from '../../i18n/texts';
import { WINS_TO_TAKE_MATCH, winnerOf } from '../../modes/contest';
import type { Contestant } from '../../play/contestant';
import { type Driver, peopleOf, type Versus } from '../../play/versus';
import { Button, IconButton } from '../../ui/components/buttons';
import { Panel } from '../../ui/components/panel';
import { leaveMatch } from '../launcher/leave-match';
import { outcomeTitle, reasonOf } from '../matches/round-outcome';
import { Scoreboard } from '../matches/scoreboard';
import type { Needs } from '../services';
import './versus.css';

export function driverName(drivers: readonly Driver[], seat: number): string {
  const { matches: texts, viewer } = menuTexts();
  const [driver = 'person', people] = [drivers[seat], peopleOf(drivers)];
  const alike = drivers.flatMap((other, place) => (other === driver ? place : []));
  if (driver !== 'person')
    return [texts.bot(viewer.bots[driver]), alike.length > 1 && formatNumber(alike.indexOf(seat) + 1)]
      .filter(Boolean)
      .join(' ');
  return people.length > 1 ? texts.player(people.indexOf(seat) + 1) : texts.you;
}

export function versusContestants({ drivers, session, wins }: Versus): Contestant[] {
  return session.round().game.snakes.map(({ crash }, seat) => ({
    name: driverName(drivers, seat),
    skin: seat,
    wins: wins()[seat] ?? 0,
    isOut: crash !== null,
    isYou: seat === 0 && peopleOf(drivers).length === 1,
  }));
}

/** The pause, and the end of each round. */
export function VersusPanel(
  props: Needs<'sessions' | 'launcher' | 'navigation'> & { versus: Versus },
): JSX.Element | null {
  const { sessions, navigation, versus } = props;
  const session = sessions.active();
  const { matches: texts, pause } = menuTexts();
  const screen = session.screen();
  const line = `${texts.round(versus.roundNumber())} · ${reasonOf(session.round().game) ?? texts.firstTo(WINS_TO_TAKE_MATCH)}`;
  const goOn = (): void => session.handle('confirm');
  if (screen === 'ready') return null;
  if (screen === 'paused')
    return (
      <Panel key="pause" kind="pause" title={pause.title} line={line}>
        <div class="buttons">
          <Button primary icon="play" label={boardTexts().resume} onClick={goOn} />
          <Button icon="restart" label={pause.restart} onClick={() => session.handle('restart')} />
          <Button icon="leave" label={pause.leave} onClick={() => leaveMatch(props)} />
        </div>
      </Panel>
    );

  const contestants = versusContestants(versus);
  const isMatchOver = versus.champion() !== undefined;
  const title = outcomeTitle(contestants[winnerOf(session.round().game) ?? -1], isMatchOver);
  return (
    <Panel key="result" kind="result" title={title} line={line}>
      <Scoreboard contestants={contestants} />
      <div class="buttons in-line">
        <Button primary icon="play" label={isMatchOver ? texts.rematch : texts.nextRound} onClick={goOn} />
        <IconButton
          icon="settings"
          label={texts.players}
          onClick={() => navigation.open({ kind: 'versus' })}
        />
      </div>
    </Panel>
  );
}

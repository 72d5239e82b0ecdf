import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { WINS_TO_TAKE_MATCH } from '../../modes/contest';
import { IconButton } from '../../ui/components/buttons';
import { Panel } from '../../ui/components/panel';
import { leaveMatch } from '../launcher/leave-match';
import { outcomeTitle, reasonOf } from '../matches/round-outcome';
import { Scoreboard } from '../matches/scoreboard';
import { LobbyPanel, type RoomPanelProps } from './lobby-panel';
import { byWins, roomContestants } from './members';

/** The lobby, or the standing between two rounds. */
export function RoomPanel(props: RoomPanelProps): JSX.Element {
  const { room } = props;
  const { online: texts, matches, pause } = menuTexts();
  const { phase, champion } = room.view();
  if (phase === 'lobby') return <LobbyPanel key={champion === null} {...props} />;

  const contestants = roomContestants(room);
  const result = room.result();
  const isMatchOver = contestants.some(({ wins }) => wins >= WINS_TO_TAKE_MATCH);
  const title = result ? outcomeTitle(contestants[result.winner ?? -1], isMatchOver) : texts.matchIsOn;
  const line = [
    result && matches.round(room.roundNumber()),
    reasonOf(room.session().round().game) ?? matches.firstTo(WINS_TO_TAKE_MATCH),
  ];
  const isReconnecting = room.status().quality === 'reconnecting';
  return (
    <Panel kind="result" title={title} line={line.filter(Boolean).join(' · ')}>
      <Scoreboard contestants={[...contestants].sort(byWins)} />
      <div class="lobby-row">
        <span class="aside">
          {isReconnecting ? texts.status.reconnecting : !isMatchOver && texts.nextFollows}
        </span>
        <IconButton icon="leave" label={pause.leave} onClick={() => leaveMatch(props)} />
      </div>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import type { Room } from '../../online/room';
import { Button } from '../../ui/components/buttons';
import { leaveMatch } from '../launcher/leave-match';
import type { Needs } from '../services';
import { ConnectionIndicator } from './connection-indicator';

/** Shown above the modes while the player is in a room, whose game goes on behind the menu. */
export function RoomBar(props: Needs<'launcher' | 'navigation'> & { room: Room }): JSX.Element {
  const { room } = props;
  const { online: texts, pause } = menuTexts();
  const { code, phase } = room.view();
  return (
    <div class="room-bar" data-first tabindex={-1}>
      <ConnectionIndicator {...room.status()} />
      <strong>{texts.room(code)}</strong>
      <Button icon="leave" label={pause.leave} onClick={() => leaveMatch(props)} />
      <span class="aside">{phase === 'match' ? texts.goesOn : texts.modeLeaves}</span>
    </div>
  );
}

import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../../ui/components/buttons';
import type { ScreenProps } from '../../ui/model';
import { ConnectionIndicator } from './connection-indicator';

/** Over the modes, for a player who is in a room: nothing there waits for the menu. */
export function RoomBar({ model, actions }: ScreenProps): JSX.Element | null {
  const { online: texts, pause } = menuTexts();
  const room = model.online.room();
  if (!room) return null;
  const { code, phase } = room.view();
  return (
    <div class="room-strip" data-first tabindex={-1}>
      <ConnectionIndicator {...room.reception()} />
      <strong>{texts.room(code)}</strong>
      <Button icon="leave" label={pause.leave} onClick={actions.leave} />
      <span class="aside">{phase === 'match' ? texts.goesOn : texts.modeLeaves}</span>
    </div>
  );
}

import type { JSX } from 'preact';
import { menuTexts } from '../../i18n/texts';
import { Button } from '../controls/buttons';
import type { ScreenProps } from '../model';
import { ReceptionSign } from './reception-sign';

/** Over the modes, for a player who is in a room: nothing there waits for the menu. */
export function RoomStrip({ model, actions }: ScreenProps): JSX.Element | null {
  const { online: texts, pause } = menuTexts();
  const room = model.online.room();
  if (!room) return null;
  const { code, phase } = room.view();
  return (
    <div class="room-strip">
      <ReceptionSign {...room.reception()} />
      <p class="whereabouts">
        <strong>{texts.room(code)}</strong>
        <span class="aside">{phase === 'match' ? texts.goesOn : texts.modeLeaves}</span>
      </p>
      <Button icon="leave" label={pause.leave} onClick={actions.leave} />
    </div>
  );
}

import { type JSX, render } from 'preact';
import { menuTexts } from '../../i18n/texts';
import type { Room } from '../../online/room';
import type { Page } from '../../ui/page';
import { ConnectionIndicator } from './connection-indicator';

function Banner({ room }: { room: Room }): JSX.Element | null {
  const texts = menuTexts().online;
  const { you, phase, members } = room.view();
  if (room.status().quality === 'reconnecting') return <p>{texts.status.reconnecting}</p>;
  const standIn = members[you ?? -1]?.standIn;
  if (standIn) return <p>{texts.standIn[standIn]}</p>;
  return you === null && phase === 'match' ? <p>{texts.youWatch}</p> : null;
}

/** The connection's indicator takes the place of Pause, which a room does not have. Returns how to remove it. */
export function showRoomHud({ pauseButton, canvas }: Page, room: Room): () => void {
  const indicator = Object.assign(document.createElement('div'), { id: 'connection' });
  const banner = Object.assign(document.createElement('div'), { id: 'room-banner' });
  const Indicator = (): JSX.Element => <ConnectionIndicator {...room.status()} />;
  banner.setAttribute('role', 'status');
  pauseButton.before(indicator);
  canvas.after(banner);
  render(<Indicator />, indicator);
  render(<Banner room={room} />, banner);
  return () => {
    for (const root of [indicator, banner]) {
      render(null, root);
      root.remove();
    }
  };
}

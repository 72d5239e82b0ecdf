import { render } from 'preact';
import { menuTexts } from '../../i18n/texts';
import type { Room } from '../../online/room';
import type { Page } from '../../ui/page';
import { ConnectionIndicator } from './connection-indicator';
import './rooms.css';

const sign = Object.assign(document.createElement('div'), { id: 'reception' });
const banner = Object.assign(document.createElement('div'), { id: 'room-banner' });
banner.setAttribute('role', 'status');

function bannerFor(room: Room): string | undefined {
  const texts = menuTexts().online;
  const { you, phase } = room.view();
  if (room.reception().quality === 'reconnecting') return texts.reception.reconnecting;
  return you === null && phase === 'match' ? texts.youWatch : undefined;
}

/** The connection's sign takes the place of Pause, which a room does not have. With no room, both go. */
export function showRoomHud({ pauseButton, canvas }: Page, room: Room | undefined): void {
  if (!room) {
    sign.remove();
    banner.remove();
    return;
  }
  if (!sign.isConnected) {
    pauseButton.before(sign);
    canvas.after(banner);
  }
  const text = bannerFor(room);
  render(<ConnectionIndicator {...room.reception()} />, sign);
  render(text ? <p>{text}</p> : null, banner);
}

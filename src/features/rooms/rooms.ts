import type { Core } from '../../app/core';
import type { Guests } from '../../app/guests';
import type { Noticeboard } from '../../app/noticeboard';
import { menuTexts } from '../../i18n/texts';
import { invitationIn, linkForOthers } from '../../online/addresses';
import { createJoinFlow } from '../../online/join';
import { keepReconnectToken, readReconnectToken } from '../../online/reconnect-token';
import type { Room } from '../../online/room';
import type { Session } from '../../play/session';
import type { Guest, Online } from '../../ui/model';
import { contestantsOf } from './members';
import { showRoomHud } from './room-hud';
import { RoomPanel } from './room-panel';

export interface OnlineSetup {
  guests: Guests;
  notices: Noticeboard;
  /** Closes the menus onto a room, or with none onto the solo game. */
  play(guest?: Guest): void;
  openSheet(): void;
  refresh(): void;
}

/** The invite link that the page was opened by. It leaves the address, or a reload and Back would follow it again. */
function takeInviteLink(): string | undefined {
  const { href } = location;
  const url = new URL(href);
  if (!url.searchParams.has('room')) return undefined;
  for (const name of ['room', 'server']) url.searchParams.delete(name);
  history.replaceState(history.state, '', url);
  return href;
}

/** The key that starts every other game says "ready" in a lobby. */
function withReadyKey(room: Room): Session {
  const session = room.session();
  return {
    ...session,
    handle(intent, now) {
      if (intent === 'action' && room.view().phase === 'lobby') room.send('ready', true);
      else session.handle(intent, now);
    },
  };
}

/** Ties rooms to the board and the menus. `arrive` follows the link or the ticket that the page opened with. */
export function startOnline(core: Core, setup: OnlineSetup): Online & { arrive(): void } {
  const { page, session, preferences, link } = core;
  const { guests, notices } = setup;
  let room: Room | undefined;
  let hosted: Guest | undefined;

  function onChange(): void {
    showRoomHud(page, room);
    if (room) guests.showStanding();
    setup.refresh();
  }

  function onSession(entered: Room): void {
    const guest: Guest = {
      session: withReadyKey(entered),
      isShared: false,
      contestants: () => (entered.view().phase === 'lobby' ? undefined : contestantsOf(entered)),
      Panel: RoomPanel,
      onLeave() {
        // The same room may go on with another session.
        if (hosted !== guest) return;
        room = hosted = undefined;
        if (joinFlow.state().stage === 'inside') joinFlow.shut();
        onChange();
      },
    };
    [room, hosted] = [entered, guest];
    setup.play(guest);
  }

  const joinFlow = createJoinFlow({
    settings: preferences.current,
    tag: () => menuTexts().matches.you,
    onSession,
    onChange,
    onMatch: () => session.closeMenu(),
    onMismatch: () =>
      notices.post({ id: 'mismatch', text: ({ online }) => online.mismatch, stays: 'untilPlay' }),
    onTurnedOut() {
      setup.play();
      setup.openSheet();
    },
  });
  session.listen(({ type }) => type === 'screen' && room && showRoomHud(page, room));

  return {
    joinFlow,
    room: () => room,
    inviteLink() {
      const { code, server, onNetwork } = joinFlow.state();
      return code && server ? linkForOthers({ code, server }, location.href, onNetwork) : undefined;
    },
    arrive() {
      const invite = takeInviteLink();
      const ticket = readReconnectToken();
      const wantsAnother = invite
        ? invitationIn(invite, location.href, ticket?.server)?.code !== ticket?.code
        : (link.mode ?? link.seed) !== undefined || link.match === 'versus';
      if (wantsAnother) keepReconnectToken(undefined);
      if (ticket && !wantsAnother) joinFlow.expectReturn(ticket);
      else if (invite) joinFlow.expectLink(invite);
      else if (link.match !== 'online') return;
      setup.openSheet();
    },
  };
}

import * as v from 'valibot';
import type { SharedSeat } from '../../online/room';
import { forgetSeatIn, seatKeyFor, storeSeat } from '../../storage/seats';

const CHANNEL = 'snake:seat';
/** The stored seat says when the player was last there, since a killed app cannot. */
const REFRESH_MS = 10_000;
const ANSWER_MS = 300;

/** A tab has `entered` a room; one `asks` whether any is in it; and that one `answers`. */
const NOTICE = v.object({
  version: v.literal(1),
  kind: v.picklist(['entered', 'asks', 'answers']),
  server: v.string(),
  code: v.string(),
});
type NoticeKind = v.InferOutput<typeof NOTICE>['kind'];

interface RoomChannel {
  post(kind: NoticeKind): void;
  close(): void;
}

function openChannel(server: string, code: string, onNotice: (kind: NoticeKind) => void): RoomChannel {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => {
    if (v.is(NOTICE, data) && data.server === server && data.code === code) onNotice(data.kind);
  };
  return {
    post: (kind) => channel.postMessage({ version: 1, kind, server, code }),
    close: () => channel.close(),
  };
}

export function isInOtherTab(server: string, code: string): Promise<boolean> {
  return new Promise((resolve) => {
    const channel = openChannel(server, code, (kind) => kind === 'answers' && resolve(true));
    channel.post('asks');
    setTimeout(() => {
      channel.close();
      resolve(false);
    }, ANSWER_MS);
  });
}

/** Shares one visit to a room with the browser's other tabs, and with the next start of the app. */
export function shareSeat(server: string, onTaken: () => void): SharedSeat {
  const key = seatKeyFor(server);
  let room: { code: string; watch: boolean } | undefined;
  let channel: RoomChannel | undefined;
  let refresh: ReturnType<typeof setInterval> | undefined;
  const store = (): void => storeSeat({ server, key, room });

  return {
    key,
    keep(place) {
      const hasChanged = place.watch !== room?.watch;
      room = place;
      if (hasChanged) store();
      if (channel) return;
      refresh = setInterval(store, REFRESH_MS);
      channel = openChannel(server, place.code, (kind) => {
        if (kind === 'entered') onTaken();
        else if (kind === 'asks') channel?.post('answers');
      });
      channel.post('entered');
    },
    close(isTaken) {
      clearInterval(refresh);
      channel?.close();
      if (room && !isTaken) forgetSeatIn(server, room.code);
      room = undefined;
    },
  };
}

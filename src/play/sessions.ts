import { type Session, type SessionEvent, tell } from './session';

/** The session that has the screen and the controls: the solo one, or a guest such as a match. */
export interface HostingSession extends Session {
  /** With no guest, the solo session is back as it was left. */
  host(guest?: Session): void;
}

export function createHosting(solo: Session): HostingSession {
  const listeners: ((event: SessionEvent) => void)[] = [];
  const known = new WeakSet<Session>();
  let active = solo;

  function host(guest = solo): void {
    if (known.has(guest) && guest === active) return;
    active = guest;
    if (!known.has(guest)) guest.listen((event) => guest === active && tell(listeners, event));
    known.add(guest);
    tell(listeners, { type: 'board' });
    tell(listeners, { type: 'screen' });
  }

  host();
  const own = { host, listen: (listener: (event: SessionEvent) => void) => void listeners.push(listener) };
  return new Proxy(own as HostingSession, {
    get: (_own, name) => Reflect.get(own, name) ?? Reflect.get(active, name),
  });
}

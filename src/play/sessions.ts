import { signal } from '@preact/signals-core';
import { createEmitter } from './emitter';
import type { BaseSession, Session, SessionEvent } from './session';

/** The solo session, whose games are saved and ranked, and the session that has the screen and the controls. */
export interface Sessions {
  readonly solo: Session;
  /** The solo session or a match's. An effect or a component that calls this runs again on each change of screen. */
  active(): BaseSession;
  activate(session: BaseSession): void;
  /** To the events of whichever session is active. */
  listen(listener: (event: SessionEvent, session: BaseSession) => void): void;
}

export function createSessions(solo: Session): Sessions {
  const events = createEmitter<SessionEvent>();
  const screenChanges = signal(0);
  let active: BaseSession = solo;
  let stopForwarding = solo.listen(forward);

  function forward(event: SessionEvent): void {
    events.emit(event);
    if (event.type === 'screen') screenChanges.value = screenChanges.peek() + 1;
  }

  return {
    solo,
    active() {
      void screenChanges.value;
      return active;
    },
    activate(session) {
      if (session === active) return;
      stopForwarding();
      active = session;
      stopForwarding = session.listen(forward);
      forward({ type: 'board' });
      forward({ type: 'screen' });
    },
    listen: (listener) => void events.listen((event) => listener(event, active)),
  };
}

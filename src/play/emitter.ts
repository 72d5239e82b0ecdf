import { untracked } from '@preact/signals-core';

export interface Emitter<Event> {
  /** No listener may rely on being called before or after another. Returns how to stop listening. */
  listen(listener: (event: Event) => void): () => void;
  emit(event: Event): void;
}

export function createEmitter<Event>(): Emitter<Event> {
  const listeners = new Set<(event: Event) => void>();
  const queue: Event[] = [];

  function deliver(event: Event): void {
    for (const listener of [...listeners]) {
      try {
        // An effect that causes an event must not subscribe to what its listeners read.
        untracked(() => listener(event));
      } catch (error) {
        // Thrown again later: an error in drawing must not keep a game from being saved.
        void Promise.reject(error);
      }
    }
  }

  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit(event) {
      // An event that a listener causes waits its turn, so that every listener hears the same order.
      if (queue.push(event) > 1) return;
      for (const next of queue) deliver(next);
      queue.length = 0;
    },
  };
}

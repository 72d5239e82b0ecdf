export interface Emitter<Event> {
  /** No listener may rely on being called before or after another. Returns how to stop listening. */
  listen(listener: (event: Event) => void): () => void;
  emit(event: Event): void;
}

export function createEmitter<Event>(): Emitter<Event> {
  const listeners = new Set<(event: Event) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit(event) {
      for (const listener of [...listeners]) {
        try {
          listener(event);
        } catch (error) {
          // Thrown again later: an error in drawing must not keep a game from being saved.
          void Promise.reject(error);
        }
      }
    },
  };
}

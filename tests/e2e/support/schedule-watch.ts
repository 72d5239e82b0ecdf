/** Runs in the page. `scheduled()` counts the animation frames and timers that are waiting. */
export const SCHEDULE_WATCH = `{
  const waiting = new Set();
  for (const [start, stop] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
    const [realStart, realStop] = [window[start].bind(window), window[stop].bind(window)];
    window[start] = (work, ...rest) => {
      const id = realStart((...args) => {
        if (start !== 'setInterval') waiting.delete(start + id);
        work(...args);
      }, ...rest);
      waiting.add(start + id);
      return id;
    };
    window[stop] = (id) => {
      waiting.delete(start + id);
      realStop(id);
    };
  }
  window.scheduled = () => waiting.size;
}`;

/**
 * For a page in a room of two. It turns up during every count-down, so the first seat hits the wall on step 4 and the
 * second wins, however slow the machine is. It notes how each round ends in `endings`.
 */
export const SHORT_ROUNDS = `(() => {
  window.endings = [];
  let last;
  setInterval(() => {
    const state = snake.state();
    if (state.screen === 'running' && state.tick === 0) dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
    if (last === 'running' && ['over', 'won'].includes(state.screen)) endings.push(state);
    last = state.screen;
  }, 50);
})()`;

import { setTimeout as wait } from 'node:timers/promises';
import { onPhone } from './bench.ts';

/** Eats two foods by the nearest way, crashes, and lets the effects play out. */
const GAME = `async () => {
  const press = (key) => dispatchEvent(new KeyboardEvent('keydown', { key }));
  press(' ');
  for (let state = snake.state(); state.screen === 'running'; state = snake.state()) {
    const { food: [[foodX, foodY]], snakes: [{ body: [[x, y]], score, heading }] } = state;
    const isLevel = heading === 'left' || heading === 'right';
    const isAhead = { up: foodY < y, right: foodX > x, down: foodY > y, left: foodX < x }[heading];
    if (score < 2 && !isAhead) press(isLevel ? (foodY < y || (foodY === y && y > 0) ? 'ArrowUp' : 'ArrowDown') : foodX < x || (foodX === x && x > 0) ? 'ArrowLeft' : 'ArrowRight');
    while (snake.state().tick === state.tick) hand.frame(70);
  }
  await snake.scores();
  for (let frames = 0; frames < 25; frames++) hand.frame(100);
  press(' ');
  await snake.scores();
}`;

/** What scripts hold on to. The engine's compiled code grows as it warms up, and is left out. */
const SCRIPT_VALUES = [
  'object',
  'closure',
  'string',
  'concatenated string',
  'sliced string',
  'number',
  'regexp',
];

async function liveValues(player) {
  // Games go by faster than their sounds.
  await wait(3000);
  const devtools = await player.page.context().newCDPSession(player.page);
  let text = '';
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    text += chunk;
  });
  await devtools.send('HeapProfiler.collectGarbage');
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  await devtools.detach();
  const {
    snapshot: { meta },
    nodes,
  } = JSON.parse(text);
  const size = meta.node_fields.indexOf('self_size');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += meta.node_fields.length) {
    if (SCRIPT_VALUES.includes(meta.node_types[0][nodes[node]])) bytes += nodes[node + size];
  }
  const { nodes: elements, jsEventListeners: listeners } = await player.send('Memory.getDOMCounters');
  const { usedSize: whole } = await player.send('Runtime.getHeapUsage');
  return { bytes, elements, listeners, whole };
}

export async function* heap(rig) {
  yield await onPhone(
    rig,
    async (player) => {
      const play = (games) =>
        player.page.evaluate(
          `(async () => { for (let game = 0; game < ${games}; game++) await (${GAME})() })()`,
        );
      await player.open();
      await player.page.locator('.toast').waitFor();
      await play(20);
      const before = await liveValues(player);
      await play(180);
      const after = await liveValues(player);
      const grown = (name) => after[name] - before[name];
      const stored = JSON.stringify(await player.records()).length;
      return {
        measure: 'Heap after 200 games against after 20',
        figure: `${grown('bytes')} bytes of values, ${grown('elements')} nodes and ${grown('listeners')} listeners more (${grown('whole')} bytes with compiled code)`,
        target: `the ${stored} bytes that are stored`,
        holds: grown('bytes') <= stored && grown('elements') <= 0 && grown('listeners') <= 0,
      };
    },
    { viewport: { width: 640, height: 400 }, deviceScaleFactor: 1 },
  );
}

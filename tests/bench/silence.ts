import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { boardFor } from '../../src/bots/board.ts';
import { safeMoves } from '../../src/bots/moves.ts';
import { standIn } from '../../src/bots/stand-in.ts';
import { cellOf } from '../../src/engine/body.ts';
import { QUARTERS, rotate } from '../../src/engine/direction.ts';
import { draw, streamOf } from '../../src/engine/random.ts';
import { applyServerStep, createConfirmedGame } from '../../src/online/netcode/confirmed-game.ts';
import { startProxy } from '../e2e/support/proxy.ts';
import { startSnake } from '../e2e/support/server.ts';
import { create } from '../server/support/client.ts';
import { enterAsGame } from '../server/support/game-client.ts';

const ROUNDS = 50;
const FEWEST_KEPT = 48;
const ROOMS_AT_ONCE = 64;
/** Fewer, since the time that this process is busy adds to the delay of every line. */
const STEADY_ROOMS_AT_ONCE = 25;
const LINE = { delayMs: 75, jitterMs: 50 };
const WAYS = {
  'one way': (seed: number) => [seed % 2 === 0 ? 'up' : 'down'],
  'both ways': () => ['up', 'down'],
};
const FRAME_MS = 50;
const FREE_CELLS = 6;
const REACTION_MS = 300;
const STEADY_STEPS = 160;
/** The player's. The rival has made the room. */
const SEAT = 1;

function freeAhead(game, seat: number, heading = game.snakes[seat].heading) {
  const board = boardFor(game, seat);
  let free = 0;
  for (let cell = cellOf(game.snakes[seat].body, 0); ; free++) {
    cell = board.leadsTo(cell, QUARTERS[heading]);
    if (board.isDeadly(cell, 1)) return free;
  }
}

/** The prediction has the rival going on out of its square, where the player would then run into it. */
function withRivalAsWall(game) {
  const { x, y } = game.rules.starts[1];
  const walls = game.walls.slice();
  for (const row of [y, y + 1]) walls.fill(1, row * game.rules.width + x - 1, row * game.rules.width + x + 1);
  return { ...game, walls };
}

/** A round between a player behind a proxy and a rival that stays at its start, and sees the server's game. */
async function inRound(url: string, work) {
  const line = await startProxy(url, LINE);
  const rival = await create(url);
  const player = await enterAsGame(line.url, { kind: 'join', code: rival.code, watch: false });
  const table = { line, player, steer: (game) => standIn(game, 0), wasTakenOver: false };
  let hasEnded = false;
  let check = () => {};
  let lastTick = 0;

  let seq = 0;

  /** The rival fills a square of four cells, in which no food can appear. */
  function chaseTail(untilTick: number) {
    while (seq < untilTick)
      rival.send('turn', { seq: ++seq, tick: seq, direction: rotate('right', seq % 4) });
  }

  function drawFrame() {
    const session = player.room.session();
    session.advance(performance.now());
    const { game } = session.round();
    const direction = game.steps !== lastTick && table.steer(withRivalAsWall(game));
    lastTick = game.steps;
    if (direction) session.handle(direction, performance.now());
  }

  /** False if the round ends first. */
  const until = (isMet: () => boolean) =>
    new Promise((resolve) => {
      check = () => (hasEnded || (table.game && isMet())) && resolve(!hasEnded);
      check();
    });

  rival.onMessage = (type, body) => {
    if (type === 'round') table.game = createConfirmedGame({ ...body, seat: null });
    if (type === 'step') applyServerStep(table.game, null, body);
    if (table.game && table.game.tick % 8 === 0) chaseTail(table.game.tick + 32);
    if (type === 'room') table.member = body.members[SEAT];
    table.wasTakenOver ||= table.member?.isAway === true;
    hasEnded ||= type === 'end';
    check();
  };
  const frames = setInterval(drawFrame, FRAME_MS);
  rival.send('ready', true);
  player.room.send('ready', true);
  try {
    const result = await work(table, until);
    // Food on its first steps makes the rival too long for its square, and the round is played again.
    return table.game.snakes[0].crash?.cause === 'self' ? await inRound(url, work) : result;
  } finally {
    clearInterval(frames);
    player.room.leave();
    await rival.room.leave();
    await delay(2 * LINE.delayMs);
    line.stop();
  }
}

/** Whether the snake was taken over, lived, and took a turn of the player's again. */
const survives = (url: string, seed: number, seconds: number, ways) =>
  inRound(url, async (table, until) => {
    const { room } = table.player;
    const from = 4 + draw(streamOf(seed, 0, 0), 24);
    const shown = () => room.session().round();
    const isClear = () =>
      table.game.tick >= from &&
      shown().queue.length === 0 &&
      shown().game.snakes[0].heading === table.game.snakes[SEAT].heading &&
      freeAhead(table.game, SEAT) >= FREE_CELLS;
    if (!(await until(isClear))) return false;
    const resume = table.line.stall(ways);
    await delay(seconds * 1000);
    table.steer = () => undefined;
    resume();
    const standInState = () => room.view().members[SEAT].standIn;
    const isFree = () => !table.member.standIn;
    if (!(await until(() => standInState() === 'handingBack' || isFree()))) return false;
    await delay(REACTION_MS);
    table.steer = (game) => {
      const [snake] = game.snakes;
      if (!standInState()) return standIn(game, 0);
      return safeMoves(boardFor(game, 0), snake).find(
        ({ direction }) => direction !== snake.heading && freeAhead(game, 0, direction) >= FREE_CELLS,
      )?.direction;
    };
    if (!(await until(isFree))) return false;
    const { tick } = table.game;
    return (await until(() => table.game.tick > tick + 2)) && table.wasTakenOver;
  });

const staysInControl = (url: string) =>
  inRound(url, async (table, until) => {
    await until(() => table.game.tick >= STEADY_STEPS);
    return { steps: table.game.tick, isTaken: table.wasTakenOver };
  });

/** Gives a function that queues a round, of which so many run at a time. */
function createQueue(atOnce: number) {
  const waiting = [];
  async function runLane(lane: number) {
    await delay(lane * 200);
    while (waiting.length > 0) await waiting.shift()();
  }
  for (let lane = 0; lane < atOnce; lane++) void runLane(lane);
  return (round) => new Promise((resolve, reject) => waiting.push(() => round().then(resolve, reject)));
}

const fifty = (round) => Promise.all(Array.from({ length: ROUNDS }, (_, seed) => round(seed)));

export async function* silence() {
  const limits = ['per-address', 'joins'].map((limit) => `--max-${limit}=999999`);
  const { url, stop } = await startSnake(['--port', '0', ...limits]);
  try {
    const stalls = monitorEventLoopDelay();
    stalls.enable();
    const steadyQueue = createQueue(STEADY_ROOMS_AT_ONCE);
    const results = await fifty(() => steadyQueue(() => staysInControl(url)));
    stalls.disable();
    const taken = results.filter(({ isTaken }) => isTaken).length;
    const steps = results.reduce((sum, result) => sum + result.steps, 0);
    yield {
      measure: 'Rounds with a takeover at 150 ms with 50 ms of jitter',
      figure: `${taken} of ${ROUNDS}, over ${steps} steps, with the clients' process held up for at most ${Math.round(stalls.max / 1e6)} ms`,
      target: 'none',
      holds: taken === 0,
    };

    const queue = createQueue(ROOMS_AT_ONCE);
    const cases = [19, 10, 3, 1].flatMap((seconds) =>
      Object.entries(WAYS).map(([name, ways]) => ({
        measure: `Alive and handed back after ${seconds} s of silence, ${name}`,
        rounds: fifty((seed) => queue(() => survives(url, seed, seconds, ways(seed)))),
      })),
    );
    // So that a round that throws is reported below, and the server is stopped.
    for (const { rounds } of cases) rounds.catch(() => {});
    for (const { measure, rounds } of cases) {
      const kept = (await rounds).filter(Boolean).length;
      yield {
        measure,
        figure: `${kept} of ${ROUNDS}`,
        target: `at least ${FEWEST_KEPT}`,
        holds: kept >= FEWEST_KEPT,
      };
    }
  } finally {
    await stop();
  }
}

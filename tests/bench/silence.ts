import { setTimeout as delay } from 'node:timers/promises';
import { boardFor } from '../../src/bots/board.ts';
import { safeMoves } from '../../src/bots/moves.ts';
import { standIn } from '../../src/bots/stand-in.ts';
import { cellOf } from '../../src/engine/body.ts';
import { QUARTERS } from '../../src/engine/direction.ts';
import { draw, streamOf } from '../../src/engine/random.ts';
import { applyServerStep, createConfirmedGame } from '../../src/online/netcode/confirmed-game.ts';
import { startProxy } from '../e2e/support/proxy.ts';
import { startSnake } from '../e2e/support/server.ts';
import { create } from '../server/support/client.ts';
import { enterAsGame } from '../server/support/game-client.ts';

const ROUNDS = 50;
const FEWEST_KEPT = 48;
const ROOMS_AT_ONCE = 90;
const LINE = { delayMs: 75, jitterMs: 50 };
const WAYS = { 'to the server': ['up'], 'from the server': ['down'], 'both ways': ['up', 'down'] };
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

/** A round between a player behind a proxy and a rival that circles at its start, and sees the server's game. */
async function inRound(url: string, work) {
  const line = await startProxy(url, LINE);
  const rival = await create(url);
  const player = await enterAsGame(line.url, { kind: 'join', code: rival.code, watch: false });
  const table = { line, rival, player, game: undefined, steer: (game) => standIn(game, 0) };
  rival.circle();
  rival.onMessage = (type, body) => {
    if (type === 'round') table.game = createConfirmedGame({ ...body, seat: null });
    if (type === 'step') applyServerStep(table.game, null, body);
  };
  let lastTick = 0;
  const frames = setInterval(() => {
    const session = player.room.session();
    session.advance(performance.now());
    const { game } = session.round();
    const direction = game.steps !== lastTick && table.steer(game);
    lastTick = game.steps;
    if (direction) session.handle(direction, performance.now());
  }, 30);
  rival.send('ready', true);
  player.room.send('ready', true);
  /** False if the round ends first. */
  async function until(isMet: () => boolean) {
    while (rival.all('end').length === 0) {
      if (table.game && isMet()) return true;
      await delay(30);
    }
    return false;
  }
  try {
    return await work(table, until);
  } finally {
    clearInterval(frames);
    player.room.leave();
    await rival.room.leave();
    line.stop();
  }
}

const wasTakenOver = (rival) => rival.all('room').some(({ members }) => members[SEAT]?.isAway);

/** Whether the snake was taken over, lived, and took a turn of the player's again. */
const survives = (url: string, seed: number, seconds: number, ways) =>
  inRound(url, async (table, until) => {
    const { line, rival, player } = table;
    const from = 4 + draw(streamOf(seed, 0, 0), 32);
    const shown = () => player.room.session().round();
    const isClear = () =>
      table.game.tick >= from &&
      shown().queue.length === 0 &&
      shown().game.snakes[0].heading === table.game.snakes[SEAT].heading &&
      freeAhead(table.game, SEAT) >= FREE_CELLS;
    if (!(await until(isClear))) return false;
    const resume = line.stall(ways);
    await delay(seconds * 1000);
    table.steer = () => undefined;
    resume();
    const standInState = () => player.room.view().members[SEAT].standIn;
    const isFree = () => !rival.all('room').at(-1).members[SEAT].standIn;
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
    return (await until(() => table.game.tick > tick + 2)) && wasTakenOver(rival);
  });

const staysInControl = (url: string) =>
  inRound(url, async (table, until) => {
    await until(() => table.game.tick >= STEADY_STEPS);
    return { steps: table.game.tick, isTaken: wasTakenOver(table.rival) };
  });

/** Runs the rounds so many at a time, and gives a function that queues one. */
function inTurns(atOnce: number) {
  const lanes = Array.from({ length: atOnce }, (_, lane) => delay(lane * 40));
  let next = 0;
  return (round) => {
    const lane = next++ % atOnce;
    lanes[lane] = lanes[lane].then(round);
    return lanes[lane];
  };
}

export async function* silence() {
  const limits = ['per-address', 'joins'].map((limit) => `--max-${limit}=999999`);
  const { url, stop } = await startSnake(['--port', '0', ...limits]);
  try {
    const queue = inTurns(ROOMS_AT_ONCE);
    const fifty = (round) =>
      Promise.all(Array.from({ length: ROUNDS }, (_, seed) => queue(() => round(seed))));
    const steady = fifty(() => staysInControl(url));
    const cases = [19, 10, 3, 1].flatMap((seconds) =>
      Object.entries(WAYS).map(([name, ways]) => ({
        measure: `Alive and handed back after ${seconds} s of silence ${name}`,
        rounds: fifty((seed) => survives(url, seed, seconds, ways)),
      })),
    );
    const results = await steady;
    const taken = results.filter(({ isTaken }) => isTaken).length;
    yield {
      measure: 'Rounds with a takeover at 150 ms with 50 ms of jitter',
      figure: `${taken} of ${ROUNDS}, over ${results.reduce((sum, { steps }) => sum + steps, 0)} steps`,
      target: 'none',
      holds: taken === 0,
    };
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

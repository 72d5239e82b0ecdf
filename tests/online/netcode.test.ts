import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS } from '../../src/bots/bots';
import { cellOf } from '../../src/engine/body';
import { createGame } from '../../src/engine/game';
import { draw } from '../../src/engine/random';
import { playerOf } from '../../src/engine/state';
import { step } from '../../src/engine/step';
import { contestRules, winnerOf } from '../../src/modes/contest';
import { digestOf } from '../../src/online/digest';
import { createOnlineSession } from '../../src/online/session';
import { anySeed } from '../support/games';

const FRAME_MS = 16;
const COUNT_DOWN_MS = 3000;

/** A round between bots that play through real sessions, over delayed connections, on a simulated clock. */
function playRound(seed: number, players: number, { oneWayMs, jitterMs, stallAt = Infinity }) {
  const chance = { state: seed };
  const game = createGame(contestRules(Array(players).fill(false)), seed);
  const { rules } = game;
  const agenda = new Map();
  let now = 0;

  /** In order, as TCP delivers. */
  function delayedLink() {
    let last = 0;
    return (deliver) => {
      const isStalled = now >= stallAt && now < stallAt + 700;
      last = Math.max(
        last,
        (isStalled ? stallAt + 700 : now) + oneWayMs + draw(chance, jitterMs + 1) - (jitterMs >> 1),
      );
      agenda.set(last, [...(agenda.get(last) ?? []), deliver]);
    };
  }

  const clients = game.snakes.map((_, seat) => {
    const client = {
      up: delayedLink(),
      down: delayedLink(),
      waiting: [],
      sent: [],
      taken: [],
      jumps: 0,
      faults: [],
      meals: 0,
    };
    client.session = createOnlineSession({
      send(turn) {
        client.sent.push(turn);
        client.up(() => client.waiting.push(turn));
      },
      tag: () => '',
      onMismatch: () => client.faults.push('mismatch'),
    });
    client.session.listen(({ events = [] }) => {
      client.meals += events.filter(({ type, snake }) => type === 'ate' && snake === 0).length;
    });
    const start = {
      number: 1,
      rules,
      food: game.food.map(({ cell }) => cell),
      steps: [],
      nextInMs: COUNT_DOWN_MS,
      seat,
      seq: 0,
    };
    client.down(() => client.session.begin(start, [...game.snakes.keys()], now));
    return client;
  });

  function serverStep() {
    const turns = clients.map(({ waiting }) =>
      waiting[0]?.tick <= game.tick + 1 ? waiting.shift() : undefined,
    );
    const events = step(
      game,
      turns.map((turn) => turn?.direction),
    );
    const news = [
      game.tick,
      turns.flatMap((turn, seat) => (turn ? [[seat, turn.direction, turn.seq]] : [])),
      events.flatMap(({ type, food }) => (type === 'foodAppeared' ? [food.cell] : [])),
    ];
    const end = game.status !== 'playing' && {
      winner: winnerOf(game) ?? null,
      digest: digestOf(game, game.snakes),
    };
    clients.forEach(({ session, down, taken }, seat) => {
      if (turns[seat]) taken.push({ ...turns[seat], lateBy: game.tick - turns[seat].tick });
      down(() => session.confirm(news, now));
      if (end) down(() => session.end(end));
    });
  }

  function frame(client, seat) {
    const { session } = client;
    const before = playerOf(session.round().game).body.head;
    session.advance(now);
    const shown = session.round().game;
    const { body, crash } = playerOf(shown);
    if (crash && !game.snakes[seat].crash) client.faults.push('a death that the server has not seen');
    if (!crash && body.head !== before && body.head !== before + 1) client.jumps += 1;
    // At any moment of a step, as a person would.
    if (crash || session.round().queue.length > 0 || draw(chance, 2) > 0 || session.screen() !== 'running')
      return;
    const way = BOTS.hard(shown, 0);
    const sent = client.sent.length;
    if (way) session.handle(way);
    if (client.sent.length > sent && session.round().queue[0] !== way)
      client.faults.push('a turn that does not show');
  }

  for (; clients.some(({ session }) => !['over', 'won'].includes(session.screen())); now++) {
    for (const deliver of agenda.get(now) ?? []) deliver();
    if (now >= COUNT_DOWN_MS && (now - COUNT_DOWN_MS) % rules.stepMs === 0 && game.status === 'playing')
      serverStep();
    if (now % FRAME_MS === 0) clients.forEach(frame);
    if (now % 1000 > 0 && (now > 500 || now % 100 > 0)) continue;
    const sentAt = now;
    for (const { up, down, session } of clients) up(() => down(() => session.noteRoundTrip(now - sentAt)));
  }
  return { game, clients };
}

function expectAgreement({ game, clients }) {
  clients.forEach(({ session, sent, taken, faults }, seat) => {
    expect(faults).toEqual([]);
    expect(session.digest()).toBe(digestOf(game, game.snakes));
    expect(cellOf(playerOf(session.round().game).body, 0)).toBe(cellOf(game.snakes[seat].body, 0));
    // Only those for steps after the round's end are left over.
    expect(taken).toMatchObject(sent.slice(0, taken.length));
    expect(sent.slice(taken.length).filter(({ tick }) => tick < game.tick - 8)).toEqual([]);
  });
}

test('at 150 ms of round trip with 50 ms of jitter, turns come in time and all end in the server’s state', () => {
  const all = { turns: 0, late: 0, jumps: 0, shownMeals: 0, meals: 0 };
  fc.assert(
    fc.property(anySeed, fc.constantFrom(2, 4), (seed, players) => {
      const round = playRound(seed, players, { oneWayMs: 75, jitterMs: 50 });
      expectAgreement(round);
      for (const { taken, jumps, meals } of round.clients) {
        all.turns += taken.length;
        all.late += taken.filter(({ lateBy }) => lateBy > 0).length;
        all.jumps += jumps;
        all.shownMeals += meals;
      }
      all.meals += round.game.meals;
    }),
    { numRuns: 12 },
  );
  expect(all.turns).toBeGreaterThan(300);
  // A turn made while the snake waits before a crash is for a step that has already gone by here.
  expect(all.late / all.turns).toBeLessThan(0.02);
  expect(all.jumps / all.turns).toBeLessThan(0.02);
  // Two snakes can each see themselves reach a food first.
  expect(all.shownMeals).toBeGreaterThanOrEqual(all.meals);
  expect(all.shownMeals).toBeLessThan(all.meals * 1.1);
});

test('after a connection has stalled, late turns are still taken, in order, and all agree', () => {
  let late = 0;
  fc.assert(
    fc.property(anySeed, (seed) => {
      const round = playRound(seed, 3, { oneWayMs: 20, jitterMs: 10, stallAt: 4000 });
      expectAgreement(round);
      late += round.clients.flatMap(({ taken }) => taken).filter(({ lateBy }) => lateBy > 0).length;
    }),
    { numRuns: 8 },
  );
  expect(late).toBeGreaterThan(0);
});

test('a wall stops the predicted snake alive, until the server says otherwise', () => {
  const session = createOnlineSession({ send() {}, tag: () => '', onMismatch() {} });
  const rules = contestRules([false, false]);
  session.begin({ number: 1, rules, food: [], steps: [], nextInMs: 0, seat: 0, seq: 0 }, [0, 1], 0);
  session.handle('up');
  for (let now = 0; now < 2000; now += FRAME_MS) session.advance(now);
  const { body, crash } = playerOf(session.round().game);
  expect([cellOf(body, 0), crash, session.screen()]).toEqual([rules.starts[0].x, null, 'running']);
});

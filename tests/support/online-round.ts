import { BOTS } from '../../src/bots/bots';
import { createGame } from '../../src/engine/game';
import { draw } from '../../src/engine/random';
import { playerOf } from '../../src/engine/state';
import { step } from '../../src/engine/step';
import { contestRules, winnerOf } from '../../src/modes/contest';
import { digestOf } from '../../src/online/digest';
import { COUNT_DOWN_MS } from '../../src/online/protocol';
import { createOnlineSession } from '../../src/online/session';

export const FRAME_MS = 16;

/**
 * A round between bots that play through real sessions, over delayed connections, on a simulated clock. `bots` more
 * are the server's own.
 */
export function playRound(seed: number, players: number, options) {
  const { oneWayMs, jitterMs, stallAt = Infinity, bots = 0, createSession = createOnlineSession } = options;
  const { steer = () => BOTS.hard, onFrame, onStep } = options;
  const chance = { state: seed };
  const game = createGame(contestRules([...Array(players).fill(false), ...Array(bots).fill(true)]), seed);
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

  const clients = game.snakes.slice(0, players).map((_, seat) => {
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
    client.session = createSession({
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
    for (let seat = players; seat < game.snakes.length; seat++) {
      const direction = BOTS.normal(game, seat);
      turns.push(direction && { direction, seq: 0 });
    }
    const events = step(
      game,
      turns.map((turn) => turn?.direction),
    );
    onStep?.(game);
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
    onFrame?.(session, seat, now);
    const shown = session.round().game;
    const { body, crash } = playerOf(shown);
    if (crash && !game.snakes[seat].crash) client.faults.push('a death that the server has not seen');
    if (!crash && body.head !== before && body.head !== before + 1) client.jumps += 1;
    // At any moment of a step, as a person would.
    if (crash || session.round().queue.length > 0 || draw(chance, 2) > 0 || session.screen() !== 'running')
      return;
    const way = steer(seat)(shown, 0);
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

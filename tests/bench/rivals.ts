import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildRelease } from '../../scripts/build-release.ts';
import { BOTS } from '../../src/bots/bots.ts';
import { cellOf } from '../../src/engine/body.ts';
import { xOf, yOf } from '../../src/engine/grid.ts';
import { createOnlineSession } from '../../src/online/session.ts';
import { mean, seeds } from '../bots/play.ts';
import { drawnRivals } from '../support/drawn-rivals.ts';
import { playRound } from '../support/online-round.ts';

const ROUNDS = 20;
const LINE = { oneWayMs: 75, jitterMs: 50 };

/** `player` is the bot that stands in for each person, through a session and a line of their own. */
const RIVALS = [
  { name: 'three `normal` bots', bots: 3, share: 1 / 3 },
  { name: 'one `normal` bot', bots: 1, share: 1 / 3 },
  { name: 'three people, played by `easy`', people: 3, player: BOTS.easy, share: 1 / 2 },
  { name: 'three people, played by `hard`', people: 3, player: BOTS.hard, share: 1 / 2 },
];

/** Today's session, which hands all that it hears to a `twin` from the release, so that both draw the same round. */
function withTwin(wiring, createTwin) {
  const session = { ...createOnlineSession(wiring), twin: createTwin(wiring) };
  for (const name of ['begin', 'confirm', 'end', 'noteRoundTrip', 'advance']) {
    const own = session[name];
    session[name] = (...args) => {
      own(...args);
      session.twin[name](...args);
    };
  }
  return session;
}

/**
 * For each rival on each frame in which the first player steers: where `today` and the `first` release draw its head,
 * and where the server has it as the step that a turn made now would reach `begins`, and as that step `ends`.
 */
function samplesOf(seed: number, createTwin, { bots = 0, people = 0, player }) {
  const [heads, frames] = [[], []];
  playRound(seed, 1 + people, {
    ...LINE,
    bots,
    createSession: (wiring) => withTwin(wiring, createTwin),
    steer: (seat) => (seat === 0 ? BOTS.hard : player),
    onStep({ tick, snakes, rules }) {
      const middleOf = (cell) => ({ x: xOf(rules, cell) + 0.5, y: yOf(rules, cell) + 0.5 });
      heads[tick] = snakes.slice(1).map(({ body, crash }) => (crash ? undefined : middleOf(cellOf(body, 0))));
    },
    onFrame(session, seat, now) {
      if (seat > 0) return;
      const { steps, snakes, status } = session.round().game;
      const [today, first] = [session, session.twin].map((each) => drawnRivals(each, now));
      if (status === 'playing' && !snakes[0].crash) frames.push({ steps, today, first });
    },
  });
  return frames
    .flatMap(({ steps, today, first }) =>
      today.map(({ at }, rival) => ({
        today: at,
        first: first[rival].at,
        begins: heads[steps]?.[rival],
        ends: heads[steps + 1]?.[rival],
      })),
    )
    .filter(({ begins, ends }) => begins && ends);
}

export async function* rivals() {
  const release = await import(pathToFileURL(join(buildRelease().src, 'online/session.ts')).href);
  for (const setup of RIVALS) {
    const samples = seeds(ROUNDS).flatMap((seed) => samplesOf(seed, release.createOnlineSession, setup));
    const [begins, ends] = ['begins', 'ends'].map((moment) => {
      const [today, first] = ['today', 'first'].map((build) =>
        mean(
          samples.map((each) => Math.hypot(each[build].x - each[moment].x, each[build].y - each[moment].y)),
        ),
      );
      const share = today / first;
      return { share, text: `${share.toFixed(2)}× (${today.toFixed(2)} against ${first.toFixed(2)} cells)` };
    });
    yield {
      measure: `A rival's drawn head from the server's, against the first release, with ${setup.name}`,
      figure: `${begins.text} as the turn's step begins, ${ends.text} as it ends`,
      target: `${setup.share.toFixed(2)}× as it begins`,
      holds: begins.share <= setup.share,
    };
  }
}

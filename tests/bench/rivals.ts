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

/**
 * On each frame in which the first player steers, how far each rival's drawn head is from the server's: as the step
 * that a turn made now would reach begins, and as it ends.
 */
function distances(createSession, { bots = 0, people = 0, player }) {
  const [begins, ends] = [[], []];
  for (const seed of seeds(ROUNDS)) {
    const [heads, frames] = [[], []];
    const { game } = playRound(seed, 1 + people, {
      ...LINE,
      bots,
      createSession,
      steer: (seat) => (seat === 0 ? BOTS.hard : player),
      onStep({ tick, snakes }) {
        heads[tick] = snakes.slice(1).map(({ body, crash }) => (crash ? undefined : cellOf(body, 0)));
      },
      onFrame(session, seat, now) {
        if (seat > 0) return;
        const { steps, snakes, status } = session.round().game;
        const drawn = drawnRivals(session, now).map(({ at }) => at);
        if (status === 'playing' && !snakes[0].crash) frames.push({ steps, drawn });
      },
    });
    const between = ({ x, y }, cell) =>
      Math.hypot(xOf(game.rules, cell) + 0.5 - x, yOf(game.rules, cell) + 0.5 - y);
    for (const { steps, drawn } of frames) {
      drawn.forEach((at, rival) => {
        const [before, after] = [heads[steps]?.[rival], heads[steps + 1]?.[rival]];
        if (before === undefined || after === undefined) return;
        begins.push(between(at, before));
        ends.push(between(at, after));
      });
    }
  }
  return { begins: mean(begins), ends: mean(ends) };
}

export async function* rivals() {
  const release = await import(pathToFileURL(join(buildRelease().src, 'online/session.ts')).href);
  for (const setup of RIVALS) {
    const [today, first] = [createOnlineSession, release.createOnlineSession].map((create) =>
      distances(create, setup),
    );
    const compare = (moment) =>
      `${(today[moment] / first[moment]).toFixed(2)}× (${today[moment].toFixed(2)} against ${first[moment].toFixed(2)} cells)`;
    yield {
      measure: `A rival's drawn head from the server's, against the first release, with ${setup.name}`,
      figure: `${compare('begins')} as the turn's step begins, ${compare('ends')} as it ends`,
      target: `${setup.share.toFixed(2)}× as it begins`,
      holds: today.begins <= first.begins * setup.share,
    };
  }
}

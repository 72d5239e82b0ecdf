import type { Rules, Start } from '../engine/rules';
import type { Game } from '../engine/state';

/** What `versus` and `online` share: several snakes, in rounds. */
export const WINS_TO_TAKE_MATCH = 3;
export const MOST_SNAKES = 8;

const STEP_MS = 125;
const START_LENGTH = 4;

function boardFor(snakes: number): [width: number, height: number] {
  if (snakes <= 2) return [22, 16];
  return snakes <= 4 ? [28, 20] : [34, 24];
}

/** One entry for each snake, which says whether a bot has it. */
export function contestRules(bots: readonly boolean[]): Rules {
  const [width, height] = boardFor(bots.length);
  // Each has a row of its own, from the two ends in turn, so that nobody has to dodge at the start.
  const starts = bots.map((isBot, seat): Start => {
    const fromMiddle = ((2 * seat + 1 - bots.length) * height) / (2 * bots.length);
    const y = height / 2 + (fromMiddle < 0 ? -1 - Math.floor(-fromMiddle) : Math.floor(fromMiddle));
    const isLeft = seat % 2 === 0;
    const x = isLeft ? START_LENGTH : width - 1 - START_LENGTH;
    return { x, y, heading: isLeft ? 'right' : 'left', length: START_LENGTH, ...(isBot && { isBot }) };
  });
  return {
    width,
    height,
    edges: 'kill',
    stepMs: STEP_MS,
    starts,
    foods: Math.max(2, bots.length),
    foodScore: 1,
    // After 30 s, and then a ring every 4 s.
    contest: { closesAt: 240, closesEvery: 32 },
  };
}

/** The last snake alive. If only bots are left it is the longest of them, and a tie has no winner. */
export function winnerOf({ snakes }: Game): number | undefined {
  const lengths = snakes.map(({ crash, body }) => (crash ? 0 : body.length));
  const longest = Math.max(...lengths);
  const winner = lengths.indexOf(longest);
  return longest > 0 && winner === lengths.lastIndexOf(longest) ? winner : undefined;
}

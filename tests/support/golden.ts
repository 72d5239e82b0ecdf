import { readdirSync, readFileSync } from 'node:fs';

const FIXTURES = 'tests/fixtures';

export const goldenFileOf = (twist: string) => `${FIXTURES}/golden-${twist}-v1.json`;

/** Games with the ending that each must always have: the first release's, and a file for each later twist. */
export const GOLDEN_GAMES = readdirSync(FIXTURES)
  .filter((name) => /^golden-.*\.json$/.test(name))
  .flatMap((name) => JSON.parse(readFileSync(`${FIXTURES}/${name}`, 'utf8')));

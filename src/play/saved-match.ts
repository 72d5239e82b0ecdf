import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../engine/direction';
import { ENGINE_VERSION } from '../engine/rules';
import { WINS_TO_TAKE_MATCH } from '../modes/contest';
import { PACES } from '../modes/pace';
import { integer } from '../replay/rules-schema';
import { DRIVERS, MOST_DRIVERS, type VersusState } from './versus';

/** Far more than a round can last, as its walls close in. */
const MOST_STEPS = 2000;

const SAVED_MATCH = v.pipe(
  v.object({
    version: v.literal(1),
    engine: v.literal(ENGINE_VERSION),
    drivers: v.pipe(v.array(v.picklist(DRIVERS)), v.minLength(2), v.maxLength(MOST_DRIVERS)),
    wins: v.array(integer(0, WINS_TO_TAKE_MATCH - 1)),
    round: integer(1, 1_000_000),
    seed: integer(0, 2 ** 32 - 1),
    pace: v.picklist(PACES),
    steps: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[urdl]+$/))), v.maxLength(MOST_STEPS)),
  }),
  v.check(
    ({ drivers, wins, steps }) =>
      drivers[0] === 'person' && [wins, ...steps].every(({ length }) => length === drivers.length),
  ),
);
const SAVED_TEXT = v.pipe(v.string(), v.parseJson(), SAVED_MATCH);

/** The format is in docs/formats.md. */
export function encodeMatch({ steps, ...state }: VersusState): string {
  const letters = steps.map((headings) => headings.map((heading) => heading[0]).join(''));
  return JSON.stringify({ version: 1, engine: ENGINE_VERSION, ...state, steps: letters });
}

/** Gives nothing for a text that is damaged, or of another version. */
export function decodeMatch(text: string | undefined): VersusState | undefined {
  const { success, output } = v.safeParse(SAVED_TEXT, text);
  if (!success) return undefined;
  const { version: _version, engine: _engine, steps, ...state } = output;
  const headingOf = (letter: string): Direction => DIRECTIONS.find((way) => way[0] === letter) as Direction;
  return { ...state, steps: steps.map((letters) => [...letters].map(headingOf)) };
}

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/game';
import { newLevel } from '../../src/modes/levels/editing';
import { levelRules } from '../../src/modes/levels/level';
import { makeChallenge, parseChallenge } from '../../src/replay/challenge';
import { makeCode, makeCodeToFit, parseCode } from '../../src/replay/code';
import { startReplay } from '../../src/replay/replay';
import { playToEnd } from '../../src/replay/start';

const FIXTURE = JSON.parse(readFileSync('tests/fixtures/code-v2.json', 'utf8'));
const ADDRESS = `https://example.org/${'x'.repeat(130)}`;
const EVERY_SIGN = '.#*abcABC';

const replayOf = (level) => startReplay('custom', createGame(levelRules({ ...newLevel(), ...level }), 1));

test('the fixture of version 2 opens, wins, and is written again as it is', () => {
  const { replay } = parseCode(FIXTURE.code);
  expect(replay.rules.level).toEqual(FIXTURE.level);
  expect(playToEnd(replay)).toMatchObject({ status: 'won', steps: FIXTURE.steps });
  expect(makeCodeToFit(replay, 0)).toBe(FIXTURE.code);
});

test('version 1 is written while it fits, and for every game that is no level', () => {
  const { replay } = parseCode(FIXTURE.code);
  const plain = makeCode(replay);
  const { level: _, ...rules } = replay.rules;
  expect(plain).toMatch(/^1\./);
  expect([makeCodeToFit(replay, plain.length), makeCodeToFit(replay, plain.length - 1)]).toEqual([
    plain,
    FIXTURE.code,
  ]);
  expect(makeCodeToFit({ ...replay, rules }, 0)).toMatch(/^1\./);
});

test('the fullest level, with the longest title and 200 turns in 100,000 steps, fits a link', () => {
  const rare = `>${'11223344'}${'|-'.repeat(32)}`;
  const signs = [...rare, ...EVERY_SIGN.repeat(200)].slice(0, 1600);
  fc.assert(
    fc.property(fc.shuffledSubarray(signs, { minLength: 1600 }), (map) => {
      const replay = {
        ...replayOf({
          width: 40,
          height: 40,
          length: 1,
          dark: true,
          title: '🐍'.repeat(40),
          map: map.join(''),
        }),
        steps: 100_000,
        turns: Array.from({ length: 200 }, (_, turn) => (turn + 1) * (turn % 3 ? 500 : -500)),
      };
      const link = makeChallenge(makeCodeToFit(replay, 1999 - ADDRESS.length), ADDRESS);
      expect(link.length).toBeLessThan(2000);
      expect(parseChallenge(link)).toEqual({ replay });
    }),
    { numRuns: 10 },
  );
});

test('any map and any title come back as they were', () => {
  const cells = fc.array(fc.constantFrom(...'....', ...EVERY_SIGN), { minLength: 167, maxLength: 167 });
  fc.assert(
    fc.property(cells, fc.string({ unit: 'binary', maxLength: 40 }), (map, title) => {
      const replay = replayOf({ length: 1, goal: 1, title, map: `>${map.join('')}` });
      const code = makeCodeToFit(replay, 0);
      expect([code[0], parseCode(code)]).toEqual(['2', { replay }]);
    }),
  );
});

test('a code of version 2 that is cut short or altered says so', () => {
  const { code } = FIXTURE;
  const problems = [code.slice(0, -20), `1${code.slice(1)}`, `3${code.slice(1)}`, code.replace(/.$/, '_')];
  expect(problems.map((text) => parseCode(text).problem)).toEqual([
    'cutShort',
    'altered',
    'altered',
    'altered',
  ]);
});

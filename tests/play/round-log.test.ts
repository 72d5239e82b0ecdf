import { expect, test } from 'vitest';
import { createGame } from '../../src/engine/game';
import { step } from '../../src/engine/step';
import { contestRules } from '../../src/modes/contest';
import { createRoundRecorder } from '../../src/play/round-log';

/** Each start is `x y heading length`. Gives each death as `snake cause other`, and `level` for equal lengths. */
function deathsOf(starts: string[], steps = [[]]) {
  const rules = {
    ...contestRules(starts.map(() => false)),
    starts: starts
      .map((start) => start.split(' '))
      .map(([x, y, heading, length]) => ({ x: +x, y: +y, heading, length: +length })),
  };
  const recorder = createRoundRecorder(1, () => createGame(rules, 1), step);
  for (const turns of steps) recorder.add(turns);
  return recorder.deaths.map(({ snake, cause, other, wasLevel }) =>
    [snake, cause, other ?? [], wasLevel ? 'level' : []].flat().join(' '),
  );
}

test.each([
  ['the edge', ['5 0 up 3', '9 9 left 3'], ['0 edge']],
  ['a body', ['9 9 left 4', '10 8 down 3', '5 3 right 3'], ['1 snake 0']],
  ['the last cell that a body keeps', ['9 9 left 4', '11 8 down 3'], ['1 snake 0']],
  ['a snake that dies on the same step', ['0 9 left 4', '1 8 down 3'], ['0 edge', '1 snake 0']],
  ['a longer head in the same cell', ['5 5 right 3', '7 5 left 4'], ['0 headOn 1']],
  ['a longer head, face to face', ['5 5 right 4', '6 5 left 3'], ['1 headOn 0']],
  ['an equal head', ['5 5 right 3', '7 5 left 3'], ['0 headOn 1 level', '1 headOn 0 level']],
  ['an equal head, face to face', ['5 5 right 3', '6 5 left 3'], ['0 headOn 1 level', '1 headOn 0 level']],
  ['the longest of three heads', ['5 5 right 3', '7 5 left 3', '6 6 up 5'], ['0 headOn 2', '1 headOn 2']],
])('a death against %s is told as that', (_, starts, deaths) => {
  expect(deathsOf(starts)).toEqual(deaths);
});

test('a snake that died earlier is not blamed for a crash on its cells', () => {
  const straight = [[], [], [], []];
  expect(deathsOf(['5 0 up 6', '8 3 left 4', '5 7 up 2'], straight)).toEqual(['0 edge', '2 snake 1']);
});

import type { LevelProblem } from './level-text';

type Cause = LevelProblem['cause'];
type Texts = Partial<Record<Cause, string | ((found: string, expected: string) => string)>>;

interface ProblemTexts {
  flaws: Texts;
  fileFaults: Texts;
  at(line: number, column: number, cause: string): string;
}

/** These are faults of the whole file, with no line or column. */
const UNPLACED: Cause[] = ['notUnicode', 'tooLarge'];

export function describeLevelProblem(problem: LevelProblem, { flaws, fileFaults, at }: ProblemTexts): string {
  const { cause, line, column, found = '', expected = '' } = problem;
  const text = fileFaults[cause] ?? flaws[cause] ?? cause;
  const sentence = typeof text === 'string' ? text : text(found, expected);
  return UNPLACED.includes(cause) ? sentence : at(line, column, sentence);
}

import { BACKUP_LIMITS, type BackupProblem } from './file';

type Problem = BackupProblem | 'unreadable';

interface ProblemTexts {
  problems: Record<Exclude<Problem, 'tooLarge' | 'tooDeep'>, string>;
  tooLarge(megabytes: number): string;
  tooDeep(depth: number): string;
}

export function describeBackupProblem(problem: Problem, texts: ProblemTexts): string {
  if (problem === 'tooLarge') return texts.tooLarge(BACKUP_LIMITS.megabytes);
  return problem === 'tooDeep' ? texts.tooDeep(BACKUP_LIMITS.nesting) : texts.problems[problem];
}

/** Work that may take long. It yields often, with the share that is done if it knows, so it can run in slices. */
export type Work<Result> = Generator<number | undefined, Result>;

/** A few hundred microseconds on the heaviest boards. */
export const STEPS_BETWEEN_BREAKS = 32;

/** Runs work without a break: where it is known to be short, or no page waits for it. */
export function runToEnd<Result>(work: Work<Result>): Result {
  let progress = work.next();
  while (!progress.done) progress = work.next();
  return progress.value;
}

/** Work as one of `count` equal parts of a larger one. Its share never goes back. */
export function* asPart<Result>(work: Work<Result>, index: number, count: number): Work<Result> {
  let share = 0;
  for (let progress = work.next(); ; progress = work.next()) {
    if (progress.done) return progress.value;
    share = Math.max(share, progress.value ?? 0);
    yield Math.min(1, (index + share) / count);
  }
}

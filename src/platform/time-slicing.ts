const SLICE_MS = 8;

/** Runs long work a few milliseconds at a time, so that the page keeps answering. Returns how to stop it. */
export function runInSlices<Result>(
  work: Iterator<void, Result>,
  onDone: (result: Result) => void,
): () => void {
  let timer: number | undefined;
  function slice(): void {
    const deadline = Date.now() + SLICE_MS;
    let progress = work.next();
    while (!progress.done && Date.now() < deadline) progress = work.next();
    if (progress.done) onDone(progress.value);
    else timer = window.setTimeout(slice);
  }
  slice();
  return () => window.clearTimeout(timer);
}

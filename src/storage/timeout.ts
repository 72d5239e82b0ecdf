const PATIENCE_MS = 3000;

/** A browser's storage can fall silent for good. This rejects instead, also where `work` throws at once. */
export function withTimeout<Result>(work: () => Promise<Result>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('Storage did not answer')), PATIENCE_MS);
    work().then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

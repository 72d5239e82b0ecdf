const TIMEOUT_MS = 3000;

/** A browser's storage can stop answering for good. This rejects instead, also where `work` throws at once. */
export function withTimeout<Result>(work: () => Promise<Result>): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, new DOMException('Storage did not answer', 'TimeoutError'));
    work().then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

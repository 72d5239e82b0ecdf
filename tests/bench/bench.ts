import { PHONE, Player } from '../e2e/support/player.ts';

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

/** Runs `work` with a player on an emulated phone that has never seen the game. */
export async function onPhone({ browser, host }, work, options = {}) {
  const context = await browser.newContext({ ...PHONE, ...options });
  try {
    return await work(new Player(await context.newPage(), host.url));
  } finally {
    await context.close();
  }
}

export function milliseconds(work: () => void) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

import RateLimiterMemory from 'rate-limiter-flexible/lib/RateLimiterMemory.js';

/** Messages that a stalled network has held up arrive together, so they are counted over several seconds. */
const MESSAGE_WINDOW_SECONDS = 3;

/** For one connection. Each call counts a message, and rejects if it is one too many. */
export function messageRateLimit(perSecond: number): () => Promise<unknown> {
  const points = perSecond * MESSAGE_WINDOW_SECONDS;
  const limiter = new RateLimiterMemory({ points, duration: MESSAGE_WINDOW_SECONDS });
  return () => limiter.consume('messages');
}

/** A whole school may share an address, so one that is over its limit is slowed down, not locked out. */
export function joinRateLimit(perMinute: number): (address: string) => Promise<boolean> {
  const intervalSeconds = 60 / perMinute;
  const minute = new RateLimiterMemory({ points: perMinute, duration: 60 });
  const interval = new RateLimiterMemory({ points: 1, duration: intervalSeconds });
  return async (address) => {
    const [inMinute, inInterval] = await Promise.all([minute.penalty(address), interval.penalty(address)]);
    if (inMinute.consumedPoints <= perMinute) return true;
    if (!inInterval.isFirstInDuration) return false;
    // Each extra try delays the next full minute, so that the average stays within the limit.
    await minute.block(address, inMinute.msBeforeNext / 1000 + intervalSeconds);
    return true;
  };
}

import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { logError } from '../log';
import { UsageError } from '../options';

const CONNECT_TIMEOUT_MS = 3000;

/** What several processes share: messages between them, and the list of rooms. */
export interface RedisBackend {
  presence: RedisPresence;
  driver: RedisDriver;
}

export async function connectToRedis(url: string): Promise<RedisBackend> {
  // The URL may hold a password.
  const { host } = new URL(url);
  // Commands wait out an outage: Colyseus does not recover from one that fails.
  const redis = new Redis(url, { maxRetriesPerRequest: null });
  await new Promise((resolve, reject) => {
    redis.on('error', reject).ping().then(resolve, reject);
    setTimeout(reject, CONNECT_TIMEOUT_MS, new Error('it does not answer')).unref();
  }).catch(({ code, message }: NodeJS.ErrnoException) => {
    redis.disconnect();
    throw new UsageError(`Cannot use Redis at ${host}: ${code ?? message.split('\n')[0]}`);
  });

  const reportLoss = (): void => {
    logError(`Lost Redis at ${host}. Rooms play on, but nobody can join until it is back.`);
    redis.once('ready', () => {
      logError(`Redis at ${host} is back.`);
      // It may have come back empty.
      matchMaker.restoreMissingRoomCaches().catch(logError);
      redis.once('reconnecting', reportLoss);
    });
  };
  redis.once('reconnecting', reportLoss);
  return { presence: new RedisPresence(redis), driver: new RedisDriver(redis) };
}

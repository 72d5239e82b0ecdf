import { cacheNames, clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** The build fills this in, with each file's hash as its `integrity`. */
const FILES = self.__WB_MANIFEST as PrecacheEntry[];

async function restoreIfEvicted({ url, integrity }: PrecacheEntry): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const key = getCacheKeyForURL(url);
  if (!key || (await cache.match(key))) return;
  // The host may have a newer release by now, whose page must not join this one's scripts.
  const response = await fetch(url, { integrity, cache: 'no-cache' });
  // A copy, because a response that was redirected cannot answer a navigation.
  if (response.ok) await cache.put(key, new Response(response.body, response));
}

const PREVIOUS_CACHE = `${cacheNames.precache}-previous`;
/** The chunks that a page may yet ask for. The room SDK is never cached. */
const isChunk = (url: string): boolean => /\/assets\/(?!room-sdk)/.test(url);

/** Another tab goes on with the release that it opened, and loads that release's features when they are wanted. */
async function keepChunksForOtherTabs(): Promise<void> {
  await caches.delete(PREVIOUS_CACHE);
  if ((await self.clients.matchAll({ includeUncontrolled: true })).length < 2) return;
  const [precache, previous] = await Promise.all([
    caches.open(cacheNames.precache),
    caches.open(PREVIOUS_CACHE),
  ]);
  for (const request of await precache.keys()) {
    const response =
      isChunk(request.url) && !getCacheKeyForURL(request.url) && (await precache.match(request));
    if (response) await previous.put(request, response);
  }
}

// Workbox is not given the hashes: with the page evicted, it would refuse a newer one and show an error instead.
// There is no `cleanupOutdatedCaches`, which would delete the cache of every copy under a longer path.
precacheAndRoute(
  FILES.map(({ url, revision }) => ({ url, revision })),
  { ignoreURLParametersMatching: [/.*/] },
);
clientsClaim();

// Reached only by requests that the precache does not answer.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!isChunk(request.url)) return;
  const kept = caches.match(request, { cacheName: PREVIOUS_CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

/** One check at a time, so that no file is fetched twice. What fails is tried again by the next. */
let restoring: Promise<unknown> = Promise.resolve();

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING')
    event.waitUntil(keepChunksForOtherTabs().finally(() => self.skipWaiting()));
  if (event.data?.type === 'RESTORE_PRECACHE') {
    restoring = restoring.then(() => Promise.allSettled(FILES.map(restoreIfEvicted)));
    event.waitUntil(restoring);
  }
});

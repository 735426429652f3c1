// The service worker. It keeps one whole build, and of the words only those that the player has needed.

/// <reference lib="webworker" />
import { precacheAndRoute } from 'workbox-precaching';
import { keepAll, WORDS_FOLDER, wordsCache } from './words-cache.ts';

// The build writes the list of files in place of `self.__WB_MANIFEST`.
declare const self: ServiceWorkerGlobalScope;

/** The first release kept all that it had. */
const FIRST_WORDS = /\/(definitions-|blocked-|lists-(en|fa|zh)[-.])/;

const { scope } = self.registration;
const built = self.__WB_MANIFEST.map((file) => (typeof file === 'string' ? { url: file } : file));
const words = built.filter(({ url }) => url.startsWith(WORDS_FOLDER)).map(({ url }) => scope + url);

/** The first release named its caches like this. */
async function firstCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(`lexlock ${scope} `));
}

function withoutHash(url: string): string {
  return url.replace(/\.[^.]+\.txt$/, '');
}

/** Fetches this build's form of the words that were kept, since it may first be opened offline. */
async function renewWords(): Promise<void> {
  const cache = await wordsCache(scope);
  const kept = new Set((await cache.keys()).map(({ url }) => withoutHash(url)));
  const followsFirst = (await firstCaches()).length > 0;
  await keepAll(
    cache,
    words.filter((url) => kept.has(withoutHash(url)) || (followsFirst && FIRST_WORDS.test(url))),
  );
}

async function dropOldFiles(): Promise<void> {
  const cache = await wordsCache(scope);
  const old = (await cache.keys()).filter(({ url }) => !words.includes(url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await Promise.all((await firstCaches()).map((name) => caches.delete(name)));
}

async function fetchWords(url: string): Promise<Response> {
  const cache = await wordsCache(scope);
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  // The words are of use even where there is no room to keep them.
  if (response.ok) await cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

precacheAndRoute(
  built.filter(({ url }) => !url.startsWith(WORDS_FOLDER)),
  { ignoreURLParametersMatching: [/./] },
);

self.addEventListener('install', (event) => event.waitUntil(renewWords()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldFiles().then(() => self.clients.claim())),
);
// The page's only message asks for this build to take over.
self.addEventListener('message', () => void self.skipWaiting());
self.addEventListener('fetch', (event) => {
  if (words.includes(event.request.url)) event.respondWith(fetchWords(event.request.url));
});

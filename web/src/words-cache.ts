// The cache of built-in words, which the page fills for the player's language and the service worker serves.

export const WORDS_FOLDER = 'words/';

/** Several copies of the site can share a host. */
export function wordsCache(scope: string): Promise<Cache> {
  return caches.open(`lexlock-words ${scope}`);
}

/** Downloads whichever files are not there yet. */
export async function keepAll(cache: Cache, urls: string[]): Promise<void> {
  for (const url of urls) {
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
  }
}

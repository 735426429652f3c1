// The service worker. It keeps one whole build, and a new build takes over once the old one's tabs close.

/// <reference lib="webworker" />

import { precacheAndRoute } from 'workbox-precaching';

// The build writes the list of files in place of `self.__WB_MANIFEST`.
declare const self: ServiceWorkerGlobalScope;

/** The first release named its caches like this. Several copies of the site can share a host. */
async function dropFirstCaches(): Promise<void> {
  const names = await caches.keys();
  const old = names.filter((name) => name.startsWith(`lexlock ${self.registration.scope} `));
  await Promise.all(old.map((name) => caches.delete(name)));
}

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
self.addEventListener('activate', (event) => {
  event.waitUntil(dropFirstCaches().then(() => self.clients.claim()));
});

// The service worker. It keeps one whole build, and a new build takes over once the old one's tabs close.

/// <reference lib="webworker" />

/** The build fills these in. */
declare const BUILD: { id: string; files: string[] };
const worker = self as unknown as ServiceWorkerGlobalScope;

// Several copies of the site can share a host, and so its caches.
const family = `lexlock ${worker.registration.scope} `;
const cacheName = family + BUILD.id;

async function keepAll(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (file: string): Promise<void> => {
    // An asset's name holds a hash of its content, so an earlier build's copy is as good.
    const isHashed = file.startsWith('assets/');
    const kept = isHashed ? await caches.match(file) : undefined;
    await (kept
      ? cache.put(file, kept)
      : cache.add(new Request(file, { cache: isHashed ? 'default' : 'reload' })));
  };
  // A few at a time, to leave room for what a game asks for.
  const queue = [...BUILD.files];
  const drain = async (): Promise<void> => {
    for (let file = queue.pop(); file !== undefined; file = queue.pop()) await keep(file);
  };
  await Promise.all([drain(), drain(), drain()]);
}

async function dropOthers(): Promise<void> {
  const old = (await caches.keys()).filter((other) => other.startsWith(family) && other !== cacheName);
  await Promise.all(old.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/s, '').replace(/\/index\.html$/, '/');
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepAll()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOthers()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

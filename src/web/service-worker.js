// Keeps one whole version of the app for offline play. The build fills in VERSION and FILES.
const CACHE = `paddock-${VERSION}`;

addEventListener('install', (event) => {
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll(FILES.map((url) => new Request(url, { cache: 'no-cache' })))),
  );
});

addEventListener('activate', (event) => event.waitUntil(clients.claim()));

/** Caches are listed oldest first, and one after ours is a version that is still being fetched. */
async function dropEarlierVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith('paddock-'));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

// Only the home page asks. It is heeded only when no other page is open, so no race ever loses its files.
async function obeyIfAlone(request) {
  const pages = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.length === 1) await (request === 'take over' ? skipWaiting() : dropEarlierVersions());
}

addEventListener('message', (event) => event.waitUntil(obeyIfAlone(event.data)));

const KEPT = new Set(FILES.map((file) => new URL(file, location.href).pathname));
const ASSETS = new URL('./assets/', location.href).pathname;

addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  // An asset's name changes with its contents, so a page of an earlier version is given its own from any cache.
  const isAsset = pathname.startsWith(ASSETS);
  if (event.request.method !== 'GET' || origin !== location.origin || !(isAsset || KEPT.has(pathname))) return;
  const kept = caches.match(pathname, { cacheName: isAsset ? undefined : CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

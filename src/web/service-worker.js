// Keeps one whole version of the app for offline play. The build fills in VERSION and FILES.
const CACHE = `paddock-${VERSION}`;

addEventListener('install', (event) => {
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll(FILES.map((url) => new Request(url, { cache: 'no-cache' })))),
  );
});

async function dropOtherVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith('paddock-') && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
}

addEventListener('activate', (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));

// A new version takes over only when the home page asks and is the only page open, so no race ever loses its files.
async function takeOverIfAlone() {
  const pages = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.length === 1) await skipWaiting();
}

addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));

const KEPT = new Set(FILES.map((file) => new URL(file, location.href).pathname));

addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== 'GET' || origin !== location.origin || !KEPT.has(pathname)) return;
  const kept = caches.match(pathname, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

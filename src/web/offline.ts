const isHome = (): boolean => ['', '#', '#/'].includes(location.hash);

/** Keeps the app for offline play, and moves to a new version the next time the player is on the home page. */
export async function keepOffline(): Promise<void> {
  // Browsers withhold service workers from pages served over plain HTTP.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  let hasVersion = serviceWorker.controller !== null;
  let isOutdated = false;
  const registering = serviceWorker.register('./service-worker.js');

  async function updateAtHome(): Promise<void> {
    const registration: ServiceWorkerRegistration | undefined = await registering;
    if (!isHome()) return;
    if (isOutdated) location.reload();
    else if (registration?.waiting) registration.waiting.postMessage('take over');
    else serviceWorker.controller?.postMessage('tidy');
  }

  // A browser can put the switch off for minutes, and by then a race may be under way.
  serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = hasVersion;
    hasVersion = true;
    void updateAtHome();
  });
  await updateAtHome();
  addEventListener('hashchange', updateAtHome);
}

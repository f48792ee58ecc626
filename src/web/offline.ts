const isHome = (): boolean => ['', '#', '#/'].includes(location.hash);

/** Keeps the app for offline play, and moves to a new version the next time the player is on the home page. */
export async function keepOffline(): Promise<void> {
  // Browsers withhold service workers from pages served over plain HTTP.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  let hasVersion = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasVersion) location.reload();
    hasVersion = true;
  });
  const registration: ServiceWorkerRegistration | undefined = await serviceWorker.register('./service-worker.js');
  const updateAtHome = (): void => {
    if (isHome()) registration?.waiting?.postMessage('take over');
  };
  addEventListener('hashchange', updateAtHome);
  updateAtHome();
}

import { useEffect, useState } from 'preact/hooks';

/** The parts of the address after "#/". */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.split('/').slice(1);
}

export function goTo(path: string): void {
  location.hash = `#/${path}`;
}

const titles: { flag?: string; page?: string } = {};

function showTitle(change: typeof titles): void {
  const { flag, page } = Object.assign(titles, change);
  document.title = [flag && `● ${flag}`, page, 'Paddock'].filter(Boolean).join(' · ');
}

export function useTitle(page: string | undefined): void {
  useEffect(() => showTitle({ page }), [page]);
}

/** Words that lead the tab's title on every page, until they are taken away. */
export function flagTitle(flag: string | undefined): void {
  showTitle({ flag });
}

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

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Paddock` : 'Paddock';
  }, [title]);
}

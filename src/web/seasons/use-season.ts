import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { sameJson } from '../../engine/json.ts';
import { currentRound } from '../../season/season.ts';
import { goTo } from '../navigation.ts';
import type { SeasonLink, Shown } from './link.ts';

const LOOK_EVERY = 4000;

/** Keeps a season up to date. `trouble` is why the last look failed. */
export function useSeason(
  link: SeasonLink,
  first: Shown,
): { shown: Shown; trouble?: string; refresh(): Promise<void> } {
  const [shown, setShown] = useState(first);
  const [trouble, setTrouble] = useState<string>();
  const looks = useRef(0);

  async function refresh(): Promise<void> {
    const look = ++looks.current;
    const latest = await link.look();
    setTrouble(undefined);
    if (look === looks.current) setShown((before) => (sameJson(before, latest) ? before : latest));
  }

  useEffect(() => {
    const peek = (): void => void (document.hidden || refresh().catch((error) => setTrouble(messageOf(error))));
    const timer = link.invite && setInterval(peek, LOOK_EVERY);
    document.addEventListener('visibilitychange', peek);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', peek);
    };
  }, []);

  // As in a lobby, whoever is waiting here when their race starts is taken to it.
  const race = currentRound(shown.season)?.race;
  useEffect(() => {
    const isDriving = race?.grid.some(({ seat, kind }) => seat === shown.seat && kind === 'person');
    const isNew = race?.id !== currentRound(first.season)?.race?.id;
    if (race && isDriving && isNew && !document.querySelector('dialog[open]')) goTo(link.racePath(race.id));
  }, [race?.id]);

  return { shown, trouble, refresh };
}

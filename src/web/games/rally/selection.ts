import { useEffect, useRef, useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { READY } from '../../../games/rally/actions.ts';
import type { Card } from '../../../games/rally/card-types.ts';
import { cardsAt, commitsFrom, PLACES, quotaOf } from '../../../games/rally/commit.ts';
import { currentTags } from '../../../games/rally/demand.ts';
import type { Event, Places, Rally, RallyGame } from '../../../games/rally/types.ts';
import { wordOf } from '../../../games/rally/vocabulary.ts';
import { markedIn } from '../../board/advised.tsx';
import type { RaceProps } from '../screen.ts';

export interface Selection {
  hand: readonly Card[];
  quota: number;
  picked: Places;
  cards: Card[];
  /** The picked cards as the rules list them, once they make a legal commit. */
  commit?: Places;
  mayPick(place: number): boolean;
  toggle(place: number): void;
  /** Says "ready", and commits the cards when commits open unless anything new is said first. */
  lockIn(): void;
  /** What has happened since the player locked in, for which they are asked again. */
  news: readonly Event[];
}

/** Picks one more, and lets go of the oldest if there are too many. */
export function toggled(picked: Places, place: number, quota: number): Places {
  return picked.includes(place) ? picked.filter((each) => each !== place) : [...picked, place].slice(-quota);
}

/** The legal commit that these places amount to. Copies of a card are listed only once. */
export function commitFor(hand: readonly Card[], picked: Places, commits: readonly Places[]): Places | undefined {
  const cards = cardsAt(hand, picked).sort((a, b) => a - b);
  return commits.find((places) => sameJson(cardsAt(hand, places), cards));
}

export function useSelection(rally: Rally, { view, prompt, story, play }: RaceProps<RallyGame>): Selection {
  const seat = typeof view.viewer === 'number' ? view.viewer : undefined;
  const hand = seat === undefined ? [] : (view.hands[seat].cards ?? []);
  const isRedraw = view.phase === 'redraw';
  const hasStage = view.route.length > view.leg && view.phase !== 'repair';
  const quota = isRedraw || seat === undefined ? 1 : quotaOf(rally, view.coDriver, seat);
  const commits = hasStage ? commitsFrom(rally, hand, quota, currentTags(rally, view)).map((bits) => PLACES[bits]) : [];

  const [picks, setPicks] = useState<Record<string, Places>>({});
  const planned = seat === undefined || isRedraw ? [] : (wordOf(view, seat).cards ?? []);
  const moment = `${seat} ${view.attempts.length} ${hand.join()}`;
  // A new plan for this seat picks its cards afresh.
  const key = `${moment} ${isRedraw} ${planned.join()}`;
  const picked = picks[key] ?? markedIn(hand, planned).flatMap((isPlanned, place) => (isPlanned ? [place] : []));
  const commit = commitFor(hand, picked, commits);

  const locks = useRef(new Map<string, { places: Places; heard: number; mayRepeat: boolean }>());
  const lock = locks.current.get(moment);
  const news = lock ? story.slice(lock.heard) : [];
  useEffect(() => {
    if (!prompt || !lock || news.length > 0) return;
    if (view.phase === 'commit') {
      locks.current.delete(moment);
      play({ type: 'commit', places: lock.places });
    } else if (
      view.phase === 'talk' &&
      lock.mayRepeat &&
      view.ready.every((isReady, each) => isReady || each === seat)
    ) {
      // The Co-driver is offered the last word, and has heard nothing since locking in.
      lock.mayRepeat = false;
      play(READY);
    }
  }, [prompt]);

  return {
    hand,
    quota,
    picked,
    cards: cardsAt(hand, picked).sort((a, b) => a - b),
    commit,
    news,
    mayPick: (place) => isRedraw || commits.some((places) => cardsAt(hand, places).includes(hand[place])),
    toggle(place) {
      locks.current.delete(moment);
      setPicks({ ...picks, [key]: toggled(picked, place, quota) });
    },
    lockIn() {
      if (!commit) return;
      if (view.phase === 'commit') return play({ type: 'commit', places: commit });
      locks.current.set(moment, { places: commit, heard: story.length, mayRepeat: seat === view.coDriver });
      play(READY);
    },
  };
}

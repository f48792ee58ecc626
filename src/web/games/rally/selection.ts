import { useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { isOver } from '../../../games/rally/actions.ts';
import type { Card } from '../../../games/rally/card-types.ts';
import { cardsAt, commitsFrom, PLACES, quotaOf } from '../../../games/rally/commit.ts';
import { currentTags } from '../../../games/rally/demand.ts';
import type { Event, Places, Rally, RallyGame, View } from '../../../games/rally/types.ts';
import { keepsWord, wordOf } from '../../../games/rally/vocabulary.ts';
import { markedIn } from '../../board/advised.tsx';
import type { RaceProps } from '../screen.ts';
import { useLockIn } from './lock-in.ts';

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

export function handOf({ viewer, hands }: View): readonly Card[] {
  return (typeof viewer === 'number' && hands[viewer].cards) || [];
}

/** Whether there is a Stage to pick cards for. */
export function hasStage(view: View): boolean {
  return view.route.length > view.leg && view.phase !== 'repair' && !isOver(view);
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

export function useSelection(rally: Rally, race: RaceProps<RallyGame>): Selection {
  const { view } = race;
  const seat = typeof view.viewer === 'number' ? view.viewer : undefined;
  const hand = handOf(view);
  const isRedraw = view.phase === 'redraw';
  const quota = isRedraw || seat === undefined ? 1 : quotaOf(rally, view.coDriver, seat);
  const commits = hasStage(view)
    ? commitsFrom(rally, hand, quota, currentTags(rally, view)).map((bits) => PLACES[bits])
    : [];

  const [picks, setPicks] = useState<Record<string, Places>>({});
  const word = seat === undefined || isRedraw ? undefined : wordOf(view, seat);
  const planned = word?.cards ?? [];
  // A new plan for this seat picks its cards afresh.
  const key = `${seat} ${view.attempts.length} ${hand.join()} ${isRedraw} ${planned.join()}`;
  // A hint that was given before a reload, or from the coach's panel, has no cards picked to go with it.
  const hinted =
    word?.hint && commits.find((places) => keepsWord(rally, cardsAt(hand, places), currentTags(rally, view), word));
  const picked =
    picks[key] ?? hinted ?? markedIn(hand, planned).flatMap((isPlanned, place) => (isPlanned ? [place] : []));
  const commit = commitFor(hand, picked, commits);
  const { lockIn, unlock, news } = useLockIn(race);

  return {
    hand,
    quota,
    picked,
    cards: cardsAt(hand, picked).sort((a, b) => a - b),
    commit,
    news,
    mayPick: (place) => isRedraw || commits.some((places) => cardsAt(hand, places).includes(hand[place])),
    toggle(place) {
      unlock();
      setPicks({ ...picks, [key]: toggled(picked, place, quota) });
    },
    lockIn: () => commit && lockIn(commit),
  };
}

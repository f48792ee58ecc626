import type { Card } from './card-types.ts';
import { cardsAt, commitsFrom, PLACES, quotaOf } from './commit.ts';
import { demandOf } from './demand.ts';
import { judge } from './resolve.ts';
import type { Attempt, Rally } from './types.ts';

export interface Hindsight {
  /** How many distinct sets the hands allowed, and how many of those would have cleared the Stage. */
  sets: number;
  clearing: number;
  /** The clearing set that is closest to what was played, seat by seat. */
  nearest?: Card[][];
}

/** What the crew could have done with the hands it held. Undefined while those are still secret. */
export function hindsight(rally: Rally, attempt: Attempt): Hindsight | undefined {
  if (!attempt.hands) return undefined;
  const demand = demandOf(rally, attempt);
  let sets: Card[][][] = [[]];
  attempt.hands.forEach((hand, seat) => {
    const commits = commitsFrom(rally, hand, quotaOf(rally, attempt.coDriver, seat), demand.tags);
    sets = sets.flatMap((set) => commits.map((bits) => [...set, cardsAt(hand, PLACES[bits])]));
  });
  const changes = (set: Card[][]): number =>
    set.flatMap((cards, seat) => cards.filter((card) => !attempt.played[seat].includes(card))).length;
  const clearing = sets.filter((set) => judge(rally, demand, set.flat()).outcome !== 'failed');
  return { sets: sets.length, clearing: clearing.length, nearest: clearing.sort((a, b) => changes(a) - changes(b))[0] };
}

import type { Seat } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import type { Card, Tag } from './card-types.ts';
import { currentTags } from './demand.ts';
import { suits } from './resolve.ts';
import type { Places, Rally, State } from './types.ts';

const LARGEST_HAND = 6;

/** Every choice of places in a hand, by the bits of a number. Actions share these, so listing them makes nothing. */
export const PLACES: readonly Places[] = upTo(1 << LARGEST_HAND).map((bits) =>
  upTo(LARGEST_HAND).filter((place) => bits & (1 << place)),
);

/** Four cards are committed at every table. */
export function quotaOf({ options }: Rally, coDriver: Seat, seat: Seat): number {
  return options.players === 2 || (options.players === 3 && seat === coDriver) ? 2 : 1;
}

/**
 * Each distinct commit from a hand, as an index into `PLACES`. Specialists need their tag, but a hand with too few
 * other cards makes up its quota with them.
 */
export function commitsFrom(rally: Rally, hand: readonly Card[], quota: number, tags: readonly Tag[]): number[] {
  let suited = 0;
  for (let place = 0; place < hand.length; place++) {
    if (suits(rally.cards.crew[hand[place]], tags)) suited |= 1 << place;
  }
  const owed = Math.min(quota, PLACES[suited].length);
  const commits: number[] = [];
  for (let first = 0; first < hand.length; first++) {
    if (first > 0 && hand[first] === hand[first - 1]) continue;
    if (quota === 1 && PLACES[suited & (1 << first)].length === owed) commits.push(1 << first);
    for (let second = first + 1; quota === 2 && second < hand.length; second++) {
      const bits = (1 << first) | (1 << second);
      const isRepeat = second > first + 1 && hand[second] === hand[second - 1];
      if (!isRepeat && PLACES[suited & bits].length === owed) commits.push(bits);
    }
  }
  return commits;
}

export function commitsOf(rally: Rally, state: State, seat: Seat): number[] {
  return commitsFrom(rally, state.hands[seat], quotaOf(rally, state.coDriver, seat), currentTags(rally, state));
}

export function cardsAt(hand: readonly Card[], places: Places): Card[] {
  return places.map((place) => hand[place]);
}

import { type Chance, pick } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { addCard, removeAt } from '../../engine/piles.ts';
import { cardsAt, commitsOf, PLACES, quotaOf } from './commit.ts';
import { currentTags } from './demand.ts';
import type { Places, Rally, State } from './types.ts';
import { bearsOut, hintFor, keepsWord, sameHint, type Word } from './vocabulary.ts';

// A partner's secrets, dealt at random among those that agree with what it has said.

/** How many hands are tried in search of one that agrees. */
const DEALS = 40;

/** The cards stay in the deck until a hand has been found that will do. */
export function guessHand(rally: Rally, state: State, seat: Seat, size: number, word: Word, chance: Chance): void {
  const { deck } = state;
  const shown = state.shown[seat];
  const willDo = word.hint || word.answers.length > 0 ? bearsOut(rally, state, seat, word) : () => true;
  const meant = shown.length === 0 ? placesMeant(rally, state, seat, word) : [];
  for (let deal = 1; ; deal++) {
    const places = meant.length > 0 ? [pick(meant, chance)] : [];
    while (shown.length + places.length < size) addCard(places, anotherPlace(deck.length, places, chance));
    const hand = shown.slice();
    let ways = 0;
    for (const place of places) {
      addCard(hand, deck[place]);
      if (meant.includes(place)) ways++;
    }
    // A hand with two such cards is dealt twice as often as it should be, so it is kept half the time.
    if (deal < DEALS && ((ways > 1 && chance.below(ways) > 0) || !willDo(hand))) continue;
    for (const place of places.reverse()) removeAt(deck, place);
    state.hands[seat] = hand;
    return;
  }
}

/** Where a hint describes one card, the places in the deck that it could mean. Each deal starts with one of them. */
function placesMeant(rally: Rally, state: State, seat: Seat, { hint }: Word): number[] {
  const places: number[] = [];
  if (!hint || quotaOf(rally, state.coDriver, seat) > 1) return places;
  const tags = currentTags(rally, state);
  const commit = [0];
  for (let place = 0; place < state.deck.length; place++) {
    commit[0] = state.deck[place];
    if (sameHint(hintFor(rally, commit, tags), hint)) places.push(place);
  }
  return places;
}

/** Any place in the deck but those taken, which are in order. */
function anotherPlace(deckSize: number, taken: readonly number[], chance: Chance): number {
  let place = chance.below(deckSize - taken.length);
  for (let at = 0; at < taken.length && taken[at] <= place; at++) place++;
  return place;
}

export function guessCommit(rally: Rally, state: State, seat: Seat, word: Word, chance: Chance): Places {
  const tags = currentTags(rally, state);
  const commits = commitsOf(rally, state, seat).map((bits) => PLACES[bits]);
  const kept = commits.filter((places) => keepsWord(rally, cardsAt(state.hands[seat], places), tags, word));
  return pick(kept.length > 0 ? kept : commits, chance);
}

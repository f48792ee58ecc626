import { type Chance, drawFrom } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { removeCard } from '../../engine/piles.ts';
import type { Card, Options, State, Tell } from './types.ts';

export const HAND_SIZE = 3;
const CHARACTER_CARDS = 2;

export const STANDARD_DECK: Options['deck'] = [
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((card) => ({ card, copies: 4 })),
  { card: 10, copies: 16 },
  { card: 'wild', copies: 4 },
];

/** Hands and piles are kept sorted, Wilds last, so that their order says nothing. */
function byValue(a: Card, b: Card): number {
  return (a === 'wild' ? 99 : a) - (b === 'wild' ? 99 : b);
}

export function addCard(pile: Card[], card: Card): void {
  let at = pile.length;
  for (; at > 0 && byValue(pile[at - 1], card) > 0; at--) pile[at] = pile[at - 1];
  pile[at] = card;
}

export function sortedCards(cards: readonly Card[]): Card[] {
  return cards.toSorted(byValue);
}

export function cardsInPlay({ deck, dieOnly, characterWilds }: Options): Card[] {
  if (dieOnly) return [];
  const designs = [...deck, { card: 'wild', copies: characterWilds ? CHARACTER_CARDS : 0 } as const];
  return sortedCards(designs.flatMap(({ card, copies }) => Array<Card>(copies).fill(card)));
}

/** Three cards for each of the seat's cars that is still running. */
export function handLimit(state: State, seat: Seat): number {
  return HAND_SIZE * state.cars.filter((car) => car.seat === seat && !car.wreck).length;
}

export function holdsWild(state: State, seat: Seat): boolean {
  const hand = state.hands[seat];
  return hand.length > 0 && hand[hand.length - 1] === 'wild';
}

export function discard(state: State, seat: Seat, card: Card): void {
  removeCard(state.hands[seat], card);
  addCard(state.discards, card);
}

export function discardAll(state: State, seat: Seat, cards: readonly Card[], tell: Tell): void {
  if (cards.length === 0) return;
  for (const card of cards) discard(state, seat, card);
  tell?.({ type: 'discard', seat, cards: [...cards], reveals: [seat] });
}

export function draw(state: State, seat: Seat, count: number, chance: Chance, tell: Tell): void {
  const cards: Card[] = [];
  while (cards.length < count) {
    if (state.deck.length === 0) [state.deck, state.discards] = [state.discards, []];
    const card = drawFrom(state.deck, chance);
    cards.push(card);
    addCard(state.hands[seat], card);
  }
  if (count > 0) tell?.({ type: 'draw', seat, cards, audience: [seat] });
}

/** Every different way to pick from `fewest` to `most` cards out of a sorted hand. */
export function selections(hand: readonly Card[], fewest: number, most: number): Card[][] {
  const found: Card[][] = [];
  const extend = (picked: Card[], from: number): void => {
    if (picked.length >= fewest) found.push(picked);
    for (let at = from; at < hand.length && picked.length < most; at++) {
      if (at === from || hand[at] !== hand[at - 1]) extend([...picked, hand[at]], at + 1);
    }
  };
  extend([], 0);
  return found;
}

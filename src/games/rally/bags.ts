import { type Chance, drawFrom } from '../../engine/chance.ts';
import type { Card } from './card-types.ts';
import type { Emit, State } from './types.ts';

/** Hands and piles are kept in order, so that they say nothing about when a card arrived. */
export function addCard(pile: Card[], card: Card): void {
  let at = pile.length;
  for (; at > 0 && pile[at - 1] > card; at--) pile[at] = pile[at - 1];
  pile[at] = card;
}

export function removeCard(pile: Card[], card: Card): void {
  const at = pile.indexOf(card);
  if (at >= 0) pile.splice(at, 1);
}

/** What is left of an ordered pile once these cards are out of it. Any that it lacks are passed over. */
export function without(pile: readonly Card[], cards: readonly Card[]): Card[] {
  const out: Card[] = [];
  for (const card of cards) addCard(out, card);
  const left: Card[] = [];
  let matched = 0;
  for (const card of pile) {
    while (matched < out.length && out[matched] < card) matched++;
    if (matched < out.length && card === out[matched]) matched++;
    else left.push(card);
  }
  return left;
}

export function discard(state: State, seat: number, cards: readonly Card[]): void {
  for (const card of cards) {
    removeCard(state.hands[seat], card);
    removeCard(state.shown[seat], card);
    addCard(state.discards, card);
  }
}

/** An empty deck is rebuilt from the discards at once, even in the middle of a draw. */
export function drawCrew(state: State, seat: number, chance: Chance, emit?: Emit): void {
  if (state.deck.length === 0) {
    state.deck = state.discards;
    state.discards = [];
    emit?.({ type: 'reshuffle' });
  }
  addCard(state.hands[seat], drawFrom(state.deck, chance));
}

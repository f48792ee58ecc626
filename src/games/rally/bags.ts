import { type Chance, drawFrom } from '../../engine/chance.ts';
import { addCard, removeCard } from '../../engine/piles.ts';
import type { Card } from './card-types.ts';
import type { Emit, State } from './types.ts';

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

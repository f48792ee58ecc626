import { COPIES, checked, copiesOn, type DeckSheet } from '../../engine/deck.ts';
import { designSchema, MAX_DESIGNS } from './options.ts';
import type { Options } from './types.ts';

type Deck = Options['deck'];

export const raceway57Deck: DeckSheet<Deck, Deck[number], 'card' | 'copies'> = {
  option: 'deck',
  columns: { card: ['Card', 'Value'], copies: COPIES },
  required: ['card', 'copies'],
  maxDesigns: MAX_DESIGNS,
  designsIn: (deck) => deck,
  deckOf: (designs) => designs,
  copiesOf: ({ copies }) => copies,
  cellsOf: ({ card, copies }) => ({ card: card === 'wild' ? 'Wild' : card, copies }),
  designOn(row) {
    const written = row.text('card').toLowerCase();
    const card = /\d/.test(written) ? row.number('card') : written.replace(/^w$/, 'wild');
    return checked(row, designSchema, { card, copies: copiesOn(row) }, ([key]) => (key === 'card' ? key : 'copies'));
  },
};

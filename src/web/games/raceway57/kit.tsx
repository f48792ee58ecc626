import { upTo } from '../../../engine/lists.ts';
import { cardsInPlay } from '../../../games/raceway57/cards.ts';
import type { Options, Raceway57 } from '../../../games/raceway57/types.ts';
import type { Kit } from '../../cards/kit.ts';
import { CardFace } from './hand.tsx';
import './kit.css';

const kit: Kit<Raceway57, Options['deck'][number]> = {
  face: ({ card }) => <CardFace card={card} />,
  nameOf: ({ card }) => (card === 'wild' ? 'Wild' : `card ${card}`),
  choices: { card: [...upTo(9).map((at) => `${at + 2}`), 'Wild'] },
  extraFaces: (options) => cardsInPlay({ ...options, deck: [] }).map((card, at) => <CardFace key={at} card={card} />),
};

export default kit;

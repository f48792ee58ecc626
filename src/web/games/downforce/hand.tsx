import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { cardName } from '../../../games/downforce/commentary.ts';
import type { Card, Race } from '../../../games/downforce/types.ts';
import { AdvisedContext, advisedIn } from '../../board/advised.tsx';
import { CardFace } from './pieces.tsx';
import { explainCard } from './teaching.ts';

/** What a card that may be picked offers. */
export interface Offer {
  /** Such as the bid. */
  tag?: string;
  lit?: number;
  skipped?: number;
}

interface Props {
  race: Race;
  cards: readonly Card[];
  /** Cards with no offer are dimmed. Leave it out when none can be picked. */
  offerOf?(card: Card): Offer | undefined;
  selected?: Card;
  /** A first press selects a card, and a second confirms it. */
  onSelect?(card: Card): void;
  onConfirm?(): void;
  onPoint?(card: Card | undefined): void;
}

export function Hand({ race, cards, offerOf, selected, onSelect, onConfirm, onPoint }: Props): JSX.Element {
  const advised = advisedIn(cards, useContext(AdvisedContext));
  const first = cards.findIndex((card) => offerOf?.(card));
  return (
    <div class="df-hand" role="group" aria-label="Your hand" onPointerLeave={() => onPoint?.(undefined)}>
      {cards.map((card, at) => {
        const offer = offerOf?.(card);
        const isSelected = card === selected && cards.indexOf(card) === at;
        return (
          <button
            key={`${card} ${at - cards.indexOf(card)}`}
            type="button"
            class={offerOf && !offer ? 'unplayable' : undefined}
            disabled={!offer}
            data-advised={advised[at]}
            data-next={at === first ? '' : undefined}
            data-explain={explainCard(race, card)}
            aria-pressed={isSelected}
            onClick={() => (card === selected ? onConfirm?.() : onSelect?.(card))}
            onPointerEnter={(event) => event.pointerType === 'mouse' && onPoint?.(card)}
          >
            <span class="unseen">{cardName(race, card) + (offer?.tag ? `: ${offer.tag}` : '')}</span>
            <CardFace race={race} card={card} lit={offer?.lit} skipped={offer?.skipped} />
            {offer?.tag && (
              <span class={(offer.lit ?? 0) > 2 ? 'df-tag high' : 'df-tag'} aria-hidden="true">
                {offer.tag}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

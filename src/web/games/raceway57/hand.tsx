import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { HIGHEST_CARD } from '../../../games/raceway57/position.ts';
import type { Card } from '../../../games/raceway57/types.ts';
import { AdvisedContext, advisedIn } from '../../board/advised.tsx';
import { Icon } from '../../ui/icon.tsx';
import { explainCard } from './teaching.ts';

/** Who may play a card, as printed at its foot. */
export function audienceOf(card: Card): { band: string; words: string } {
  if (card === 'wild') return { band: 'wild', words: 'Cancel a loss' };
  if (card <= HIGHEST_CARD.first) return { band: 'first', words: 'Any place' };
  return card <= HIGHEST_CARD.middle
    ? { band: 'middle', words: 'Not in the lead' }
    : { band: 'last', words: 'Only when last' };
}

export function CardFace({ card, lock }: { card: Card; lock?: string }): JSX.Element {
  const { band, words } = audienceOf(card);
  return (
    <span class={`r57-card ${band} ${lock ? 'locked' : ''}`}>
      {lock && <Icon name="lock" />}
      <b>{card === 'wild' ? 'W' : card}</b>
      <i>{lock ?? words}</i>
    </span>
  );
}

interface Props {
  cards: readonly Card[];
  /** Places in the hand. */
  picked?: readonly number[];
  /** Why a card cannot be played, in a few words. */
  lockOn?(card: Card): string | undefined;
  canPick?(card: Card): boolean;
  onPick?(at: number): void;
}

export function Hand({ cards, picked = [], lockOn, canPick, onPick }: Props): JSX.Element {
  const advised = advisedIn(cards, useContext(AdvisedContext));
  return (
    <div class={`r57-hand ${cards.length > 3 ? 'large' : ''}`} role="group" aria-label="Your cards">
      {cards.map((card, at) => {
        const lock = lockOn?.(card);
        return (
          <button
            key={`${at} ${card}`}
            type="button"
            aria-pressed={picked.includes(at)}
            data-advised={advised[at]}
            data-explain={explainCard(card)}
            disabled={!onPick || canPick?.(card) === false}
            onClick={() => onPick?.(at)}
          >
            <span class="unseen">{`${card === 'wild' ? 'Wild' : `Card ${card}`}${lock ? `, locked: ${lock}` : ''}`}</span>
            <span aria-hidden="true">
              <CardFace card={card} lock={lock} />
            </span>
          </button>
        );
      })}
    </div>
  );
}

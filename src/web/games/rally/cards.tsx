import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised } from '../../../engine/words.ts';
import { crewText } from '../../../games/rally/card-text.ts';
import { type CrewCard, type Printed, STATS, type Tag } from '../../../games/rally/card-types.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { explainCrew } from './explanations.ts';

export const minus = (value: number): string => `${value}`.replace('-', '−');
export const figuresOf = (card: Printed): string => STATS.map((stat) => minus(card[stat])).join('·');

/** A card's three numbers, each with its stat's name or initial, so that colour is never needed. */
export function Numbers({ of }: { of: Printed }): JSX.Element {
  return (
    <span class="rally-numbers">
      {STATS.map((stat) => (
        <span
          key={stat}
          class={`${stat} ${of[stat] === 0 ? 'nil' : ''}`}
          role="img"
          aria-label={`${minus(of[stat])} ${capitalised(stat)}`}
        >
          <b>{minus(of[stat])}</b>
          <i>
            {stat[0].toUpperCase()}
            <span>{stat.slice(1)}</span>
          </i>
        </span>
      ))}
    </span>
  );
}

export function Tags({ tags }: { tags: readonly Tag[] }): JSX.Element {
  return (
    <span class="rally-tags">
      {tags.map((tag) => (
        <span key={tag} class={tag}>
          {capitalised(tag)}
        </span>
      ))}
    </span>
  );
}

/** Cards to pick from. A number key picks the card in that place. */
export function CardRow(props: { class: string; label: string; children: ComponentChildren }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useKeys(({ key }) => row.current?.querySelectorAll('button')[Number(key) - 1]?.click());
  return (
    <div ref={row} class={`rally-hand ${props.class}`} role="group" aria-label={props.label}>
      {props.children}
    </div>
  );
}

interface FaceProps {
  name: string;
  numbers?: Printed;
  tag?: Tag;
  children?: ComponentChildren;
  isPicked: boolean;
  advised?: '';
  disabled?: boolean;
  /** Nothing can be done until a card is picked, so the keyboard starts among the cards. */
  isNext?: boolean;
  /** Shown when the card is tapped and cannot be picked. */
  explanation?: string;
  onClick: () => void;
}

export function CardButton({
  name,
  numbers,
  tag,
  children,
  isPicked,
  advised,
  disabled,
  explanation,
  isNext,
  onClick,
}: FaceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`rally-card ${tag ?? ''}`}
      aria-pressed={isPicked}
      data-advised={advised}
      data-next={isNext ? '' : undefined}
      data-explain={explanation}
      disabled={disabled}
      onClick={onClick}
    >
      <strong>{name}</strong>
      {numbers && <Numbers of={numbers} />}
      <small>{children}</small>
    </button>
  );
}

export function CrewButton({
  card,
  ...rest
}: { card: CrewCard } & Pick<FaceProps, 'isPicked' | 'advised' | 'disabled' | 'isNext' | 'onClick'>): JSX.Element {
  return (
    <CardButton name={card.name} numbers={card} tag={card.tag} explanation={explainCrew(card)} {...rest}>
      {crewText(card)}
    </CardButton>
  );
}

/** A card in a line of text. */
export function Chip({ card, isMarked, advised }: { card: CrewCard; isMarked?: boolean; advised?: '' }): JSX.Element {
  return (
    <span
      class={`rally-chip ${isMarked ? 'marked' : ''}`}
      title={crewText(card)}
      data-explain={explainCrew(card)}
      data-advised={advised}
    >
      <span>{card.name}</span>
      <b>{figuresOf(card)}</b>
    </span>
  );
}

import type { JSX } from 'preact';
import { capitalised, listed } from '../../../engine/words.ts';
import { sampleSentences } from '../../../games/rally/card-reading.ts';
import { crewText, effectsText, eventText } from '../../../games/rally/card-text.ts';
import { TAGS } from '../../../games/rally/card-types.ts';
import { CARD_TYPES, COLUMNS_OF, type TypedCard } from '../../../games/rally/deck-sheet.ts';
import type { RallyGame } from '../../../games/rally/types.ts';
import type { Kit } from '../../cards/kit.ts';
import { Numbers, Tags } from './cards.tsx';
import './kit.css';

/** Past these lengths, a card's text is set smaller so that it all fits. */
const TEXT_SIZES = [130, 260];

function paragraphsOn({ type, card }: TypedCard): [heading: string, text: string][] {
  if (type === 'crew') return [['', crewText(card)]];
  if (type !== 'stage') return [['', type === 'event' ? eventText(card) : effectsText(card.effects)]];
  return [
    ['Exact match', effectsText(card.bonus)],
    ['If failed', effectsText(card.penalty)],
  ];
}

function face(design: TypedCard): JSX.Element {
  const { type, card } = design;
  const paragraphs = paragraphsOn(design).filter(([, text]) => text !== '');
  const length = paragraphs.join().length + card.name.length;
  const tags = type === 'stage' ? card.tags : type === 'crew' && card.tag ? [card.tag] : [];
  return (
    <span class={`rally rally-face is-${type} size-${TEXT_SIZES.filter((most) => length > most).length}`}>
      <strong>
        <i>{type === 'crew' && card.tag ? 'Crew · Specialist' : type}</i>
        {card.name}
      </strong>
      {(type === 'stage' || type === 'crew') && <Numbers of={card} />}
      {tags.length > 0 && <Tags tags={tags} />}
      <span class="rally-face-text">
        {paragraphs.map(([heading, text]) => (
          <span key={heading}>
            {heading && <b>{heading}: </b>}
            {text}
          </span>
        ))}
      </span>
    </span>
  );
}

function Help(): JSX.Element {
  return (
    <details>
      <summary>What a card can say</summary>
      <p class="footnote">
        Change the numbers, stats and tags in any of these. The tags are {listed(TAGS.map(capitalised))}.
      </p>
      <ul class="footnote">
        {sampleSentences().map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </details>
  );
}

const kit: Kit<RallyGame, TypedCard> = {
  face,
  nameOf: ({ card }) => card.name,
  groupOf: ({ type }) => (type === 'crew' ? 'Crew' : `${capitalised(type)}s`),
  columnsFor: ({ type }) => ['type', 'copies', 'name', ...COLUMNS_OF[type.toLowerCase() as TypedCard['type']]],
  choices: { type: CARD_TYPES.map(capitalised) },
  Help,
};

export default kit;

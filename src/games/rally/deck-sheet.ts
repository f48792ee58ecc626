import type { CsvRow } from '../../engine/csv.ts';
import { type Cells, COPIES, checked, copiesOn, type DeckSheet, wordAmong } from '../../engine/deck.ts';
import { capitalised } from '../../engine/words.ts';
import { closestSentence, effectIn, sentencesIn } from './card-reading.ts';
import { cardsSchema, MAX_DESIGNS } from './card-schema.ts';
import { effectsText, eventText } from './card-text.ts';
import { type Cards, type CrewCard, type Effect, type EffectCard, type StageCard, STATS, TAGS } from './card-types.ts';

const COLUMNS = {
  type: ['Type', 'Kind', 'Deck'],
  name: ['Name'],
  copies: COPIES,
  speed: ['Speed'],
  control: ['Control'],
  grip: ['Grip'],
  tags: ['Tags', 'Tag'],
  effects: ['Text', 'Effect', 'Effects'],
  bonus: ['Bonus'],
  penalty: ['Penalty'],
};
type Key = keyof typeof COLUMNS;

export type TypedCard =
  | { readonly type: 'stage'; readonly card: StageCard }
  | { readonly type: 'crew'; readonly card: CrewCard }
  | { readonly type: 'event' | 'fault'; readonly card: EffectCard };

export const CARD_TYPES = ['stage', 'crew', 'event', 'fault'] as const;

/** The columns that each type of card fills in, beyond its type, name and copies. */
export const COLUMNS_OF: Readonly<Record<TypedCard['type'], readonly Key[]>> = {
  stage: [...STATS, 'tags', 'bonus', 'penalty'],
  crew: [...STATS, 'tags', 'effects'],
  event: ['effects'],
  fault: ['effects'],
};

function cellsOf({ type, card }: TypedCard): Cells<Key> {
  const common = { type: capitalised(type), name: card.name, copies: card.copies };
  if (type === 'event') return { ...common, effects: eventText(card) };
  if (type !== 'stage' && type !== 'crew') return { ...common, effects: effectsText(card.effects) };
  const printed = { ...common, speed: card.speed, control: card.control, grip: card.grip };
  if (type === 'crew') return { ...printed, tags: capitalised(card.tag ?? ''), effects: effectsText(card.effects) };
  const tags = card.tags.map(capitalised).join(' ');
  return { ...printed, tags, bonus: effectsText(card.bonus), penalty: effectsText(card.penalty) };
}

function effectsOn(row: CsvRow<Key>, key: Key): Effect[] {
  return sentencesIn(row.text(key)).map((sentence) => {
    const effect = effectIn(sentence);
    if (effect) return effect;
    const nearest = closestSentence(sentence).slice(0, -1);
    throw row.problem(key, `"${sentence.slice(0, 80)}" is not an effect. The nearest wording is "${nearest}"`);
  });
}

function designOn(row: CsvRow<Key>): TypedCard {
  const type = wordAmong(row, 'type', row.text('type'), CARD_TYPES);
  for (const key of [...COLUMNS_OF.stage, ...COLUMNS_OF.crew]) {
    if (COLUMNS_OF[type].includes(key) || row.text(key) === '') continue;
    throw row.problem(key, `this must be empty on ${capitalised(type)} cards`);
  }
  if (row.text('name') === '') throw row.problem('name', 'a card needs a name');
  const common = { name: row.text('name').replace(/[\s\p{Cc}]+/gu, ' '), copies: copiesOn(row) };
  const columnOf = ([key]: readonly PropertyKey[]): Key => key as Key;
  const { stages, crew, events, faults } = cardsSchema.shape;
  if (type === 'event' || type === 'fault') {
    const { element } = type === 'event' ? events : faults;
    return { type, card: checked(row, element, { ...common, effects: effectsOn(row, 'effects') }, columnOf) };
  }

  const stats = Object.fromEntries(STATS.map((stat) => [stat, row.text(stat) === '' ? 0 : row.number(stat)]));
  const words = (row.text('tags').match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/^(and|only)$/i.test(word));
  const tags = [...new Set(words.map((word) => wordAmong(row, 'tags', word, TAGS)))];
  if (type === 'stage') {
    const card = { ...common, ...stats, tags, bonus: effectsOn(row, 'bonus'), penalty: effectsOn(row, 'penalty') };
    return { type, card: checked(row, stages.element, card, columnOf) };
  }
  if (tags.length > 1) throw row.problem('tags', 'a Specialist has one tag');
  const card = { ...common, ...stats, ...(tags.length > 0 && { tag: tags[0] }), effects: effectsOn(row, 'effects') };
  return { type, card: checked(row, crew.element, card, columnOf) };
}

export const rallyDeck: DeckSheet<Cards, TypedCard, Key> = {
  option: 'cards',
  columns: COLUMNS,
  required: ['type', 'name', ...STATS],
  maxDesigns: MAX_DESIGNS * CARD_TYPES.length,
  designsIn: ({ stages, crew, events, faults }) => [
    ...stages.map((card): TypedCard => ({ type: 'stage', card })),
    ...crew.map((card): TypedCard => ({ type: 'crew', card })),
    ...events.map((card): TypedCard => ({ type: 'event', card })),
    ...faults.map((card): TypedCard => ({ type: 'fault', card })),
  ],
  deckOf: (designs) => ({
    stages: designs.flatMap(({ type, card }) => (type === 'stage' ? card : [])),
    crew: designs.flatMap(({ type, card }) => (type === 'crew' ? card : [])),
    events: designs.flatMap(({ type, card }) => (type === 'event' ? card : [])),
    faults: designs.flatMap(({ type, card }) => (type === 'fault' ? card : [])),
  }),
  copiesOf: ({ card }) => card.copies,
  cellsOf,
  designOn,
};

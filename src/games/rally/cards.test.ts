import { expect, test } from 'vitest';
import { sum } from '../../engine/lists.ts';
import { crewText, effectsText, eventText } from './card-text.ts';
import { STANDARD_CARDS } from './cards.ts';
import { crew, event, fault } from './rally.fixture.ts';

test.each([
  ['stages', 24, 24, 0],
  ['crew', 72, 51, 13],
  ['events', 12, 12, 0],
  ['faults', 24, 18, 6],
] as const)('%s: %i cards of %i designs, %i of them repeated', (deck, cards, designs, repeated) => {
  const list = STANDARD_CARDS[deck];
  expect(sum(list.map(({ copies }) => copies))).toBe(cards);
  expect(new Set(list.map(({ name }) => name)).size).toBe(designs);
  expect(new Set(list.map((design) => JSON.stringify({ ...design, name: '', copies: 0 }))).size).toBe(designs);
  expect(list.filter(({ copies }) => copies > 1)).toHaveLength(repeated);
});

test('text comes from the data', () => {
  expect(effectsText(STANDARD_CARDS.faults[fault('Engine Trouble')].effects)).toBe('−1 Speed.');
  expect(crewText(STANDARD_CARDS.crew[crew('Tyre Fitter')])).toBe('Repair 1 Fault.');
  expect(crewText(STANDARD_CARDS.crew[crew('Night Owl')])).toBe('Night only.');
  expect(eventText(STANDARD_CARDS.events[event('Home Crowd')])).toBe('Gain 2 Momentum at dawn.');
});

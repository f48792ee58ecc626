import { expect, test } from 'vitest';
import { distinct, including, removeCard, without } from './piles.ts';

test.each([
  [[], [3, 1, 2], [1, 2, 3]],
  [
    [2, 4],
    [5, 0, 2],
    [0, 2, 2, 4, 5],
  ],
])('%j including %j is %j', (pile, cards, expected) => expect(including(pile, cards)).toEqual(expected));

test.each([
  [
    [1, 2, 2, 3],
    [3, 2],
    [1, 2],
  ],
  [
    [1, 2, 2, 3],
    [2, 0, 2, 2, 9],
    [1, 3],
  ],
  [[], [1], []],
])('%j without %j is %j', (pile, cards, expected) => expect(without(pile, cards)).toEqual(expected));

test('removing a card takes one copy, and nothing if there is none', () => {
  const pile = [1, 2, 2, 3];
  removeCard(pile, 2);
  removeCard(pile, 7);
  expect(pile).toEqual([1, 2, 3]);
});

test('lists each card of a pile once', () => expect(distinct([1, 1, 2, 3, 3])).toEqual([1, 2, 3]));

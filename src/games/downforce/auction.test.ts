import { describe, expect, test } from 'vitest';
import { scriptedChance, seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { downforce } from './index.ts';
import { design, RED } from './position.fixture.ts';
import { type Action, BASE_POWERS, EXPANSION_POWERS } from './types.ts';

const PASS: Action = { type: 'pass' };

/** Red is for sale, and each seat holds the cards given for it. */
function sale(hands: string[][]) {
  const cards = hands.flat();
  const rules = downforce.configure({ players: hands.length, deck: cards.map(design) });
  const state = rules.start(seededChance(1));
  let next = 0;
  state.hands = hands.map((hand) => hand.map(() => next++));
  state.lot = { car: RED, powers: ['bold'] };
  const names = (seat: number) =>
    rules.legal(state, seat).map((action) => (action.type === 'bid' ? cards[action.card ?? -1] : action.type));
  return { rules, state, names };
}

/** Plays an auction in which `choose` picks each seat's bid. */
function auction(options: object, choose: (legal: readonly Action[], seat: number) => Action) {
  const rules = downforce.configure(options);
  const chance = seededChance(3);
  const state = rules.start(chance);
  while (state.phase === 'auction') {
    const [seat] = rules.waitingOn(state);
    rules.apply(state, seat, choose(rules.legal(state, seat), seat), chance);
  }
  return { rules, state, chance };
}

const passIfAllowed = (legal: readonly Action[]) => legal[legal.length - 1];

test.each([
  [2, 7, 14, 28],
  [3, 14, 0, 0],
  [4, 10, 0, 2],
  [5, 8, 0, 2],
  [6, 7, 0, 0],
])('%i players are dealt %i cards and a pile of %i', (players, hand, pile, undealt) => {
  const state = downforce.configure({ players }).start(seededChance(1));
  expect(state.hands.map((cards) => cards.length)).toEqual(upTo(players).map(() => hand));
  expect([state.piles[0], state.bag.length]).toEqual([pile, undealt]);
});

describe('a bid', () => {
  test('is a card of the colour, or a wild from a player who has none', () => {
    const { names } = sale([['r4', '*5 b2', 'b6'], ['*5 g2', 'g6'], ['y1']]);
    expect([0, 1, 2].map(names)).toEqual([['r4', 'pass'], ['*5 g2', 'pass'], ['pass']]);
  });

  test.each([
    ['the higher value in the colour', 'b6 r2', 'r3', 1, 3, null],
    ['more lines', 'r4', 'b6 r4', 1, 4, 'lines'],
    ['no wild', 'r4 b1', 'r4 *1', 0, 4, 'no-wild'],
    ['more lines, even with a wild', 'r4 b1', '*4 b2 g1', 1, 4, 'lines'],
    ['chance', 'r4 b1', 'r4 g1', 1, 4, 'chance'],
  ])('wins by %s', (_, first, second, buyer, price, tieBreak) => {
    const { rules, state } = sale([[first], [second], ['k1']]);
    const chance = scriptedChance([1, 0, 0]);
    rules.apply(state, 0, { type: 'bid', card: 0 }, chance);
    rules.apply(state, 1, { type: 'bid', card: 1 }, chance);
    rules.apply(state, 2, PASS, chance);
    expect(state.sales[0]).toMatchObject({ car: RED, buyer, price, tieBreak });
    // Both cards are back in their hands and have been seen. The buyer has the car's own card too.
    const seen = rules.view(state, 'spectator').seats.map(({ shown }) => shown);
    expect(seen).toEqual(buyer === 0 ? [[0, 3 + RED], [1], []] : [[0], [1, 3 + RED], []]);
    expect(state.hands.slice(0, 2)).toEqual(seen.slice(0, 2));
  });

  test('of 1 is made for a player who must bid and cannot', () => {
    const { rules, state } = sale(upTo(6).map((seat) => [seat === 0 ? 'r2' : 'b1']));
    expect(rules.legal(state, 0)).toEqual([{ type: 'bid', card: 0 }]);
    expect(rules.legal(state, 1)).toEqual([{ type: 'bid', card: null }]);
    for (const seat of upTo(6)) rules.apply(state, seat, rules.legal(state, seat)[0], seededChance(1));
    expect(state.sales[0].bids.map(({ amount }) => amount)).toEqual([2, 1, 1, 1, 1, 1]);
    expect(rules.waitingOn(state)).toEqual([1, 2, 3, 4, 5]);
  });
});

test('when everyone passes, cars go unowned until each player must have one', () => {
  const { state } = auction({ players: 4 }, passIfAllowed);
  expect(state.sales.map(({ bids }) => bids.filter(({ amount }) => amount > 0).length)).toEqual([0, 0, 4, 3, 2, 1]);
  expect(state.hands.map((hand) => hand.length)).toEqual([11, 11, 11, 11]);
  expect(state.powers).toEqual(upTo(4).map((seat) => state.sales.find(({ buyer }) => buyer === seat)?.powers[0]));
  const bestOwned = state.grid.find((car) => state.owners[car] !== null)!;
  expect([state.phase, state.active]).toEqual(['card', state.owners[bestOwned]]);
});

test('a player who wins several powers keeps one', () => {
  const { rules, state, chance } = auction({ players: 3 }, (legal, seat) => (seat === 0 ? legal[0] : legal.at(-1)!));
  const won = state.sales.slice(0, 4).map(({ powers }) => powers[0]);
  expect(rules.waitingOn(state)).toEqual([0]);
  expect(rules.legal(state, 0)).toEqual(won.map((power) => ({ type: 'keep', power })));
  rules.apply(state, 0, { type: 'keep', power: won[2] }, chance);
  expect([state.powers[0], state.phase]).toEqual([won[2], 'card']);
});

test.each([
  [{ powers: 'base' }, BASE_POWERS],
  [{ powers: 'expansion' }, EXPANSION_POWERS],
  [{ powers: 'none' }, []],
  [{ twoPowers: true }, [...BASE_POWERS, ...EXPANSION_POWERS]],
])('with %j the lots hold the right powers', (options, powers) => {
  const { state } = auction({ players: 6, ...options }, passIfAllowed);
  const offered = state.sales.flatMap((lot) => lot.powers);
  expect([offered.length, new Set(offered)]).toEqual([powers.length, new Set(powers)]);
  expect(state.phase).toBe('twoPowers' in options ? 'keep' : 'card');
});

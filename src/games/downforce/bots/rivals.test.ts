import { expect, test } from 'vitest';
import { seededChance } from '../../../engine/chance.ts';
import { sum, upTo } from '../../../engine/lists.ts';
import { downforce } from '../index.ts';
import { raceOf } from '../options.ts';
import { BLACK, BLUE, GREEN, ORANGE, raceOn, RED, YELLOW } from '../position.fixture.ts';
import { amountOf } from './bidding.ts';
import { prospectsOf } from './prospects.ts';
import { betDealer, betForecast, rivalBidder } from './rivals.ts';

const ORDER = [BLUE, RED, BLACK, GREEN, YELLOW, ORANGE];

test('a certain finish is worth the prizes and bets of the score sheet', () => {
  const { race, state } = raceOn('harbour', {}, { card: 'r1' });
  state.bets = [{ order: ORDER, picks: [BLUE, RED, GREEN] }];
  const odds = upTo(6).map((car) => 1e-5 ** ORDER.indexOf(car));
  const { money, share } = prospectsOf(race, state, odds);
  // Red's owner has 9 for second and 9 for backing the winner, Blue's 12 and 6, and Black's 6 and a lost bet.
  expect(money).toEqual([18, 18, 6].map((millions) => expect.closeTo(millions)));
  expect(share).toEqual([0.5, 0.5, 0].map((chance) => expect.closeTo(chance)));
});

test("rivals' bets are dealt afresh, mostly on the leader, and the viewer's own is left alone", () => {
  const { race, state } = raceOn('harbour', { [BLUE]: [3, 0, 0] }, { card: 'r1' });
  state.bets = [{ order: ORDER, picks: [ORANGE, ORANGE, ORANGE] }];
  const deal = betDealer(race, betForecast(race), state, 0);
  const dealt = upTo(200).map((seed) => deal(seededChance(seed))[0].picks);
  expect(new Set(dealt.map(([own]) => own))).toEqual(new Set([ORANGE]));
  expect(dealt.filter(([, rival]) => rival === BLUE).length).toBeGreaterThan(100);
});

test('a table that has bid high is expected to go on bidding higher than one that has passed', () => {
  const rules = downforce.configure({ players: 4 });
  const race = raceOf(rules.options);
  const state = rules.start(seededChance(1));
  const expectedAfter = (amount: number) => {
    const bids = upTo(4).map((seat) => ({ seat, card: null, amount }));
    const sale = { car: RED, powers: [], buyer: null, price: 0, bids, tieBreak: null };
    const bid = rivalBidder(race, { ...state, sales: [sale, sale] }, 0);
    const amounts = upTo(100).map((seed) =>
      amountOf(race, state, bid(state, 1, rules.legal(state, 1), seededChance(seed))),
    );
    return sum(amounts) / amounts.length;
  };
  expect(expectedAfter(6) - expectedAfter(0)).toBeGreaterThan(2);
});

import { expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { OptionsError } from '../engine/errors.ts';
import { upTo } from '../engine/lists.ts';
import { championBot } from './champion.ts';
import { wager } from './wager.fixture.ts';

test.each([
  [[4, 7, 5], 7],
  [['heads', 7], 7],
  [[3, 'tails'], 'tails'],
])('of %j it finds %j, whatever its shortlist says', (choices, best) => {
  const { rules, strategy, view } = wager(choices);
  const chosen = upTo(20).map((seed) =>
    championBot(rules, strategy, seededChance(seed)).choose(view, { iterations: 300 }),
  );
  expect(new Set(chosen)).toEqual(new Set([best]));
});

test.each([0, 1, 5, 12])('tries no more than its %i iterations', (iterations) => {
  const { rules, strategy, view, applied } = wager([5, 'heads', 'tails']);
  championBot(rules, strategy, seededChance(1)).choose(view, { iterations });
  expect(applied).toHaveLength(iterations - (iterations % 3));
});

test.each([
  [{ ms: 30 }, 30],
  [undefined, 400],
])('with the budget %j it stops after %i ms', (budget, ms) => {
  const { rules, strategy, view, applied } = wager(['heads', 'tails']);
  // Each playout takes 5 ms by this clock, and the two calls are too close to tell apart.
  championBot(rules, strategy, seededChance(1), () => applied.length * 5).choose(view, budget);
  expect(applied.length * 5).toBe(ms);
});

test('stops early once the choice is clear, and with no time plays the first on its shortlist', () => {
  const { rules, strategy, view, applied } = wager([0, 10]);
  const bot = championBot(rules, strategy, seededChance(1));
  expect(bot.choose(view, { iterations: 10_000 })).toBe(10);
  expect(applied.length).toBeLessThan(20);
  expect(bot.choose(view, { ms: 0 })).toBe(0);
});

test.each([{ ms: -1 }, { ms: Number.NaN }, { iterations: Infinity }, { seconds: 1 }, 100, null])(
  'refuses the budget %j',
  (budget) => {
    const { rules, strategy, view } = wager([4, 7]);
    expect(() => championBot(rules, strategy, seededChance(1)).choose(view, budget as never)).toThrow(OptionsError);
  },
);

import { expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { MoveError } from '../engine/errors.ts';
import { analystOf } from './analyst.ts';
import { wager } from './wager.fixture.ts';

function analyst(choices: (number | string)[]) {
  const { rules, strategy } = wager(choices);
  return analystOf(rules, strategy, seededChance(3));
}

test('ranks actions with about their true chances', () => {
  const ranked = analyst(['heads', 2, 'tails', 5]).rank({ viewer: 0 }, { iterations: 2000 });
  expect(ranked.at(-1)!.action).toBe(2);
  for (const { action, chance } of ranked) expect(Math.abs(chance - (action === 2 ? 0.2 : 0.5))).toBeLessThan(0.08);
});

test('gives a clear favourite its true chance too', () => {
  const [first, second] = analyst([1, 7]).rank({ viewer: 0 }, { iterations: 400 });
  expect([first.action, second.action]).toEqual([7, 1]);
  expect(first.chance).toBeCloseTo(0.7, 1);
  expect(second.chance).toBeCloseTo(0.1, 1);
});

test('rates a named action that is not among the first five, even with no budget, and refuses an illegal one', () => {
  const { rank } = analyst([1, 2, 3, 4, 5, 6, 10]);
  expect(rank({ viewer: 0 }, { iterations: 0 }, [10]).map(({ action }) => action)).toContain(10);
  expect(rank({ viewer: 0 }, { iterations: 200 }, [10])[0]).toMatchObject({ action: 10, chance: 1 });
  expect(() => rank({ viewer: 0 }, { iterations: 9 }, [11])).toThrow(MoveError);
});

test('chances know the secrets, and are certain once the game is over', () => {
  const { chances } = analyst(['heads']);
  expect([{ coin: 'heads' }, { coin: 'tails' }, { won: true }].map(chances)).toEqual([
    [1, 0],
    [0, 1],
    [1, 0],
  ]);
});

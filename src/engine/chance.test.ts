import { describe, expect, test } from 'vitest';
import {
  type Chance,
  drawFrom,
  NO_CHANCE,
  notingChance,
  pick,
  rollDie,
  scriptedChance,
  secureChance,
  seededChance,
  shuffled,
} from './chance.ts';
import { upTo } from './lists.ts';

const sample = (chance: Chance, n = 1000, count = 20) => upTo(count).map(() => chance.below(n));

/** Each of `faces` values turns up within seven standard deviations of its share, which fair chance misses once in 10^10. */
function expectEven(results: readonly (number | string)[], faces: number) {
  const values = [...new Set(results)];
  const share = results.length / faces;
  expect(values).toHaveLength(faces);
  for (const value of values) {
    expect(Math.abs(results.filter((result) => result === value).length - share)).toBeLessThan(7 * Math.sqrt(share));
  }
}

describe.each([
  ['seeded', () => seededChance(1)],
  ['secure', secureChance],
])('%s chance', (_, make) => {
  test('rolls 1 to 6 evenly', () => {
    const chance = make();
    const rolls = upTo(30_000).map(() => rollDie(chance));
    expect(new Set(rolls)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    expectEven(rolls, 6);
  });

  test('has one result below 1', () => expect(sample(make(), 1, 3)).toEqual([0, 0, 0]));

  test('does not favour low results of a large range', () => {
    expectEven(
      sample(make(), 3 * 2 ** 30, 6000).map((result) => Math.floor(result / 2 ** 30)),
      3,
    );
  });
});

describe('a seed', () => {
  test('repeats its results', () => expect(sample(seededChance(7, 1))).toEqual(sample(seededChance(7, 1))));

  test('differs from every other seed and stream', () => {
    const seeds: [number, ...number[]][] = [
      [0],
      [1],
      [-1],
      [2 ** 32],
      [0, 0],
      [0, 1],
      [1, 0],
      [0, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ];
    expect(new Set(seeds.map((seed) => sample(seededChance(...seed)).join())).size).toBe(seeds.length);
  });

  test("has a first roll unrelated to its neighbour's", () => {
    const first = (seed: number) => rollDie(seededChance(seed));
    expectEven(
      upTo(7200).map((pair) => `${first(2 * pair)} ${first(2 * pair + 1)}`),
      36,
    );
  });
});

test('secure chance does not repeat', () => expect(sample(secureChance())).not.toEqual(sample(secureChance())));

describe('scripted chance', () => {
  test('gives its results in order and counts what is left', () => {
    const chance = scriptedChance([5, 1, 0]);
    expect([rollDie(chance), pick(['a', 'b'], chance), chance.unused()]).toEqual([6, 'b', 1]);
  });

  test('throws on a result that is missing or out of range', () => {
    expect(() => NO_CHANCE.below(6)).toThrow(/more chance results/);
    expect(() => scriptedChance([6]).below(6)).toThrow(/6 is not below 6/);
  });

  test('replays what was noted', () => {
    const results: number[] = [];
    const first = sample(notingChance(seededChance(3), results));
    expect(sample(scriptedChance(results))).toEqual(first);
  });
});

test('a draw takes one item out of the bag and leaves the rest in order', () => {
  const bag = ['a', 'b', 'c', 'd'];
  expect([drawFrom(bag, scriptedChance([1])), bag]).toEqual(['b', ['a', 'c', 'd']]);
});

test('a shuffle gives every order evenly and leaves its input alone', () => {
  const chance = seededChance(5);
  const items = Object.freeze(['a', 'b', 'c']);
  expectEven(
    upTo(30_000).map(() => shuffled(items, chance).join()),
    6,
  );
});

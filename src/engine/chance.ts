import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { removeAt } from './piles.ts';

/** The only source of randomness. */
export interface Chance {
  /** A whole number from 0 to n - 1. */
  below(n: number): number;
}

function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Repeatable chance. Further numbers pick an independent stream of the same seed, such as one race's or one bot's. */
export function seededChance(seed: number, ...stream: readonly number[]): Chance {
  // The generator's own seeding starts neighbouring seeds on related sequences, so the state is hashed.
  const parts = [seed, Math.floor(seed / 2 ** 32), ...stream];
  const state = [1, 2, 3, 4].map((word) =>
    parts.reduce((hash, part) => scramble((hash ^ part) + 0x9e3779b9), scramble(word)),
  );
  const generator = xoroshiro128plusFromState(state);
  return { below: (n) => uniformInt(generator, 0, n - 1) };
}

/** The platform's cryptographic randomness, for tables with people at them. */
export function secureChance(): Chance {
  const words = new Int32Array(64);
  let used = words.length;
  const generator = {
    next(): number {
      if (used === words.length) {
        crypto.getRandomValues(words);
        used = 0;
      }
      return words[used++];
    },
    clone: () => generator,
    getState: () => [],
  };
  return { below: (n) => uniformInt(generator, 0, n - 1) };
}

/** Gives the listed results in order, and throws when one is missing or out of range. */
export function scriptedChance(results: readonly number[]): Chance & { unused(): number } {
  let next = 0;
  return {
    below(n: number): number {
      if (next === results.length) throw new RangeError('the rules ask for more chance results than were given');
      const result = results[next++];
      if (!(result >= 0 && result < n)) throw new RangeError(`the chance result ${result} is not below ${n}`);
      return result;
    },
    unused: () => results.length - next,
  };
}

/** For calls that must not need chance, such as rebuilding a state from the referee's view. */
export const NO_CHANCE: Chance = scriptedChance([]);

/** Passes chance through and notes each result. */
export function notingChance(source: Chance, results: number[]): Chance {
  return {
    below(n: number): number {
      const result = source.below(n);
      results.push(result);
      return result;
    },
  };
}

export function rollDie(chance: Chance): number {
  return chance.below(6) + 1;
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  return items[chance.below(items.length)];
}

/** Takes a random item out of a bag. The rest keep their order, so a sorted bag rebuilt from a view draws alike. */
export function drawFrom<Item>(bag: Item[], chance: Chance): Item {
  return removeAt(bag, chance.below(bag.length));
}

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const bag = [...items];
  return items.map(() => drawFrom(bag, chance));
}

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { upTo } from '../../engine/lists.ts';
import { routeOf } from './destinations.ts';
import { moveBy } from './phases.ts';
import { NAMES, position, standard } from './race.fixture.ts';
import { raceOf } from './race.ts';
import type { Car, MovePhase } from './types.ts';

// The standard oval again, from its description and without the track compiler. Lane 0 holds the stalls. Distances
// are in 2520ths of a straight or a turn, which every lane's count of spaces divides.
const PART = 2520;
const LAP = 4 * PART;
const CELLS = ['front', 'turn1', 'back', 'turn2'].flatMap((part, at) =>
  upTo(6).flatMap((lane) => {
    const count = part.startsWith('turn') ? 5 + lane : 10;
    return upTo(count).flatMap((index) => {
      if (lane === 0 && !(part === 'back' && index >= 2 && index <= 6)) return [];
      const name = lane === 0 ? `stall ${7 - index}` : `${part} ${lane}:${index + 1}`;
      return [
        { name, lane, back: at * PART + (index * PART) / count, front: at * PART + ((index + 1) * PART) / count },
      ];
    });
  }),
);
const STEPS = new Map(
  CELLS.map((from) => {
    const edge = from.front % LAP;
    const steps = CELLS.flatMap((to) => {
      const across = Math.abs(to.lane - from.lane);
      if (across <= 1 && to.back <= edge && edge < to.front)
        return [{ to: to.name, kind: across ? 'diagonal' : 'ahead' }];
      return across === 1 && to.back === from.back && to.front === from.front
        ? [{ to: to.name, kind: 'sideways' }]
        : [];
    });
    if (/^turn. 5:2$/.test(from.name)) steps.push({ to: from.name.replace('5:2', '1:4'), kind: 'drop' });
    return [from.name, steps];
  }),
);
const aheadOf = (name: string) => STEPS.get(name)!.find(({ kind }) => kind === 'ahead')?.to;

interface Path {
  spaces: string[];
  targets: number[];
}

/** Every path, one by one, with the cars that it earns a challenge against. */
function everyPath(cars: Car[], allowance: number, fromBehind: boolean): Path[] {
  const places = cars.map((car) => NAMES[car.space]);
  const isTaken = (name: string) => places.indexOf(name) > 0;
  const rivals = upTo(cars.length).filter((car) => car > 0 && !cars[car].wreck && !places[car].startsWith('stall'));
  const paths: Path[] = [];
  function walk(from: string, spaces: string[], mayGoSideways: boolean, pulledOutOn: number[]) {
    if (spaces.length === allowance) return;
    for (const { to, kind } of STEPS.get(from)!) {
      if (isTaken(to) || (kind === 'sideways' && !mayGoSideways)) continue;
      if (kind === 'drop' && ['4:3', '3:4', '2:4'].some((at) => isTaken(from.replace('5:2', at)))) continue;
      const inReach = kind === 'diagonal' ? rivals : [];
      const pulled = [...pulledOutOn, ...inReach.filter((car) => fromBehind && aheadOf(from) === places[car])];
      const cutOff = inReach.filter((car) => aheadOf(places[car]) === to);
      const path = [...spaces, to];
      paths.push({ spaces: path, targets: to.startsWith('stall') ? [] : [...pulled, ...cutOff] });
      walk(to, path, kind === 'ahead' || (mayGoSideways && kind !== 'sideways'), pulled);
    }
  }
  walk(places[0], [], true, []);
  return paths.filter(({ spaces }) => !/^stall [2-5]/.test(spaces.at(-1)!));
}

/** The fewest steps to each different outcome. */
function outcomesOf(paths: Path[], car: Car, by: MovePhase['by'], hasWild: boolean) {
  const twoSteps = paths.filter(({ spaces }) => spaces.length === 2);
  const fewest: Record<string, number> = {};
  for (const { spaces, targets } of by === 'swap' && twoSteps.length > 0 ? twoSteps : paths) {
    const to = spaces.at(-1)!;
    const cost = by === 'limp' ? 0 : [0, 1, 1, 1, 2, 2, 2, 3][spaces.length];
    const payments = [cost <= car[standard.resource[NAMES.indexOf(to)]] && 'gauge', hasWild && cost > 0 && 'wild'];
    for (const payment of payments.filter(Boolean)) {
      for (const target of [undefined, ...targets]) {
        const outcome = `${to} ${payment} ${target}`;
        fewest[outcome] = Math.min(fewest[outcome] ?? Infinity, spaces.length);
      }
    }
  }
  return fewest;
}

/** A pack of cars within a few columns of each other, so that they get in each other's way. */
const packs = fc.integer({ min: 0, max: LAP - 1 }).chain((tail) => {
  const near = CELLS.filter(({ front }) => (front - tail + LAP) % LAP < PART / 2).map(({ name }) => name);
  return fc
    .shuffledSubarray(near, { minLength: 5, maxLength: 5 })
    .filter((names) => names.every((name, car) => !name.startsWith('stall') || name === `stall ${car + 1}`));
});
const gauge = fc.integer({ min: 1, max: 3 });
const ways = fc.oneof(
  { weight: 3, arbitrary: fc.integer({ min: 1, max: 6 }).map((die) => moveBy('die', die)) },
  fc.constantFrom(moveBy('card', 7), moveBy('swap', 2), moveBy('limp', 2)),
);

test('the legal moves are the shortest of every path to each outcome, and each is driven along such a path', async () => {
  const seen = { challenges: 0, drops: 0, stalls: 0 };
  const gauges = fc.record({ fuel: gauge, suspension: gauge, tires: gauge });
  await fc.assert(
    fc.property(
      packs,
      gauges,
      ways,
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      (names, levels, phase, hasWild, hasWreck, challengeFromBehind) => {
        const cars = names.map((at, car) => ({
          at,
          ...(car === 0 && levels),
          ...(car === 4 && hasWreck && { chassis: 0, wreck: 1 }),
        }));
        const race = position(cars, {
          hands: [hasWild ? ['wild'] : []],
          options: { challengeFromBehind, laps: 9 },
          state: { phase },
        });
        const paths = everyPath(race.cars, phase.allowance, challengeFromBehind);
        const moves = race.moves().filter((move) => !move.redLine);
        const offered = moves.map((move) => [
          `${NAMES[move.to]} ${move.wild ? 'wild' : 'gauge'} ${move.challenge}`,
          move.steps,
        ]);
        const expected = outcomesOf(paths, race.cars[0], phase.by, hasWild);
        expect(Object.fromEntries(offered)).toEqual(expected);
        expect(offered).toHaveLength(Object.keys(expected).length);

        const targetsByPath = new Map(paths.map(({ spaces, targets }) => [spaces.join(), targets]));
        const rules = raceOf(race.rules.options);
        const strays = moves.filter((move) => {
          const driven = routeOf(rules, race.state, phase, move).path.map((each) => NAMES[each]);
          const targets = targetsByPath.get(driven.join());
          if (move.challenge !== undefined) seen.challenges++;
          if (/5:2,turn. 1:4/.test(driven.join())) seen.drops++;
          if (driven.at(-1) === 'stall 1') seen.stalls++;
          const arrives = driven.length === move.steps && driven.at(-1) === NAMES[move.to];
          return !targets || !arrives || (move.challenge !== undefined && !targets.includes(move.challenge));
        });
        expect(strays).toEqual([]);
      },
    ),
    { seed: 57, numRuns: 300 },
  );
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
});

import { expect, test } from 'vitest';
import { NO_CHANCE, seededChance } from '../../../engine/chance.ts';
import { sum, upTo } from '../../../engine/lists.ts';
import { lapLength } from '../../../track/track.ts';
import { STANDARD_CHARTS } from '../charts.ts';
import { buildFrom } from '../garage.ts';
import { speedCircuit } from '../index.ts';
import { raceOf } from '../options.ts';
import { RING } from '../race.fixture.ts';
import { aloneOnGrid, expectedTurns, SMALL_TRACK } from './exact.fixture.ts';
import { pro } from './pro.ts';
import { rookie } from './rookie.ts';
import { rankedBuilds } from './workshop.ts';

function race(options: object, policies: (typeof pro)[], seed: number) {
  const rules = speedCircuit.configure({ players: policies.length, ...options });
  const teams = policies.map((policy) => policy(rules));
  const chance = seededChance(seed);
  const state = rules.start(chance);
  while (state.phase !== 'over') {
    const [seat] = rules.waitingOn(state);
    const legal = rules.legal(state, seat);
    const action = teams[seat].choose(state, seat, legal, chance);
    if (!legal.some((each) => each === action || JSON.stringify(each) === JSON.stringify(action)))
      throw new Error('illegal');
    rules.apply(state, seat, action, chance);
  }
  return { winner: rules.result(state)!.winners[0], finishers: state.lapOrders.at(-1)!.length };
}

test('alone, pro is within 2% of the exact optimum', () => {
  // Less wear and no skill keep the exact solution small.
  const normal = { ...STANDARD_CHARTS.performance.normal, wear: [2, 2, 2] };
  const charts = { skillPerLap: 0, performance: { ...STANDARD_CHARTS.performance, normal } };
  const rules = speedCircuit.configure({ players: 1, twoCars: false, laps: 1, track: SMALL_TRACK, charts });
  const start = aloneOnGrid(rules, buildFrom([1, 2, 2, 0, 0], 'normal'));
  const policy = pro(rules);
  const optimum = expectedTurns(rules, start, (state) => rules.legal(state, 0));
  const turns = expectedTurns(rules, start, (state) => [policy.choose(state, 0, rules.legal(state, 0), NO_CHANCE)]);
  expect(turns).toBeGreaterThanOrEqual(optimum - 1e-9);
  expect(turns).toBeLessThan(optimum * 1.02);
}, 120_000);

test('pro beats three rookie teams, and most cars finish', () => {
  const races = upTo(10).map((seed) => race({ laps: 2 }, [rookie, pro, rookie, rookie], seed));
  expect(races.filter(({ winner }) => winner === 1).length).toBeGreaterThanOrEqual(5);
  expect(sum(races.map(({ finishers }) => finishers))).toBeGreaterThan(60);
}, 120_000);

test('a fast track and a street circuit call for different builds', () => {
  const [street, fast] = ['old-harbour', 'saltmarsh'].map(
    (track) => rankedBuilds(raceOf(speedCircuit.configure({ players: 4, track }).options), 5)[0].build,
  );
  expect([street.topSpeed, fast.topSpeed]).toEqual([0, 2]);
}, 120_000);

test('Hochwald is long', () => {
  expect(
    lapLength(raceOf(speedCircuit.configure({ players: 1, track: 'hochwald' }).options).board.track),
  ).toBeGreaterThanOrEqual(180);
});

test.each([
  ['a field of 24', { laps: 1, twoCars: true }, 12],
  ['more laps than the table covers', { laps: 6 }, 2],
  ["a club's charts", { charts: { cornering: [[{ wear: 1 }], [{ wear: 4, roll: true }]], skillPerLap: 0 } }, 2],
])(
  'bots race %s on a track that they have not seen',
  (_, options, players) => {
    const { finishers } = race(
      { track: RING, ...options },
      upTo(players).map((seat) => (seat % 2 ? rookie : pro)),
      3,
    );
    expect(finishers).toBeGreaterThan(players);
  },
  120_000,
);

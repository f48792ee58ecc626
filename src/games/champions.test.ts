import { describe, expect, test } from 'vitest';
import type { Weights } from '../bots/forecast.ts';
import { seededChance } from '../engine/chance.ts';
import type { GameId } from '../engine/game.ts';
import { sum, upTo } from '../engine/lists.ts';
import { WEIGHTS as downforce } from './downforce/bots/weights.ts';
import { createAnalyst, createBot, gameNamed, strategyFor } from './index.ts';
import { WEIGHTS as raceway57 } from './raceway57/bots/weights.ts';
import { WEIGHTS as rally } from './rally/bots/weights.ts';
import { WEIGHTS as speedCircuit } from './speed-circuit/bots/weights.ts';

const FITTED: Record<GameId, Record<string, Weights>> = { raceway57, 'speed-circuit': speedCircuit, downforce, rally };

/** Every state of one race between pros. */
function raced(id: GameId, options: object, seed: number) {
  const rules = gameNamed(id).configure(options);
  const chance = seededChance(seed);
  const pro = createBot(rules, 'pro', chance);
  const state = rules.start(chance);
  const states = [];
  while (!rules.result(state)) {
    states.push(rules.clone(state));
    const [seat] = rules.waitingOn(state);
    rules.apply(state, seat, pro.choose(rules.view(state, seat)), chance);
  }
  return { rules, states, winners: rules.result(state)!.winners };
}

describe.each([
  ['raceway57', { players: 2, laps: 1 }],
  ['raceway57', { players: 5, laps: 1, dieOnly: true }],
  ['speed-circuit', { players: 2, laps: 1 }],
  ['downforce', { players: 2, oddsBetting: true, twoPowers: true }],
  ['downforce', { players: 6, beginner: true }],
  ['rally', { players: 2, talk: 'easy', drafting: true }],
  ['rally', { players: 3, talk: 'medium' }],
  ['rally', { players: 4, talk: 'hard', driveOn: true }],
] as const)('%s with %j', (id, options) => {
  const { rules, states } = raced(id, options, 4);
  const some = states.filter((_, at) => at < 3 || at % Math.ceil(states.length / 9) === 0);
  const analyst = createAnalyst(rules, seededChance(1));

  test('the weights were fitted to the present features', () => {
    const { forecasts, isQuiet } = strategyFor(rules);
    for (const [name, { rows }] of Object.entries(forecasts)) {
      const row = states.flatMap((state) => (isQuiet(state) ? rows(state) : [])).find((each) => each !== null);
      // The beginner race has no bets to forecast.
      const expected = name === 'bet' && 'beginner' in options ? undefined : Object.keys(FITTED[id][name].direct);
      expect(row && Object.keys(row)).toEqual(expected);
    }
  });

  test('chances are shares of one win', () => {
    for (const chances of some.map(analyst.chances)) {
      expect(chances.every((chance) => chance >= 0 && chance <= 1 + 1e-9)).toBe(true);
      if (id !== 'rally') expect(sum(chances)).toBeCloseTo(1);
    }
  });

  test('the champion repeats itself and leaves its view alone, and the analyst ranks legal actions', () => {
    for (const state of some) {
      const seat = rules.waitingOn(state).at(-1)!;
      const view = rules.view(state, seat);
      const legal = rules.legal(state, seat);
      const choose = () => createBot(rules, 'champion', seededChance(2)).choose(view, { iterations: 12 });
      const ranked = analyst.rank(view, { iterations: 6 }, [legal.at(-1)]);
      expect(choose()).toEqual(choose());
      expect(legal).toEqual(expect.arrayContaining([choose(), ...ranked.map(({ action }) => action)]));
      expect(ranked.every(({ chance }, at) => chance >= 0 && chance <= (ranked[at - 1]?.chance ?? 1 + 1e-9))).toBe(
        true,
      );
      expect(view).toEqual(rules.view(state, seat));
    }
  });
});

test.each([
  ['raceway57', { players: 4, laps: 2 }, 40],
  ['speed-circuit', { players: 4, laps: 1 }, 10],
  ['downforce', { players: 4 }, 20],
] as const)('late in a race of %s, the winner is on average given well over its share', (id, options, races) => {
  const given = upTo(races).map((seed) => {
    const { rules, states, winners } = raced(id, options, seed);
    return createAnalyst(rules, seededChance(1)).chances(states[Math.floor(states.length * 0.85)])[winners[0]];
  });
  expect(sum(given) / races).toBeGreaterThan(0.4);
});

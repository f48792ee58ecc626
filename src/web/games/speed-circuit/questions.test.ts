import { expect, test } from 'vitest';
import { pick, seededChance } from '../../../engine/chance.ts';
import { upTo } from '../../../engine/lists.ts';
import { rookie } from '../../../games/speed-circuit/bots/rookie.ts';
import { speedCircuit } from '../../../games/speed-circuit/index.ts';
import { raceOf } from '../../../games/speed-circuit/options.ts';
import type { Action } from '../../../games/speed-circuit/types.ts';
import { decisionFor } from './questions.tsx';

test('in a crowded race every kind of question is put, and what is preselected is legal', () => {
  const rules = speedCircuit.configure({ players: 12, twoCars: true, laps: 1, track: 'old-harbour' });
  const race = raceOf(rules.options);
  const names = upTo(12).map((seat) => `Team ${seat}`);
  const driver = rookie(rules);
  const asked = new Set<string>();
  for (let seed = 0; seed < 20 && asked.size < 10; seed++) {
    const chance = seededChance(seed);
    const state = rules.start(chance);
    while (state.phase !== 'over') {
      const [seat] = rules.waitingOn(state);
      const legal = rules.legal(state, seat);
      if (state.phase !== 'garage') {
        asked.add(state.phase);
        const play = (first: Action) => expect(legal).toContainEqual(first);
        const view = rules.view(state, seat);
        const decision = decisionFor({ race, view, legal, names, play, selection: undefined, select: () => {} });
        decision.onConfirm?.();
        for (const { description } of decision.targets ?? []) expect(description).not.toMatch(/undefined|NaN/);
      }
      const daring = legal.find((action) => action.type === 'pass' || (action.type === 'drive' && action.blocked));
      const isWhim = ['defend', 'pass'].includes(state.phase) || chance.below(12) === 0;
      rules.apply(
        state,
        seat,
        daring ?? (isWhim ? pick(legal, chance) : driver.choose(state, seat, legal, chance)),
        chance,
      );
    }
  }
  expect([...asked].sort()).toEqual([
    'defend',
    'entry',
    'move',
    'pass',
    'pay',
    'plot',
    'promote',
    'qualify',
    'rejoin',
    'resist',
  ]);
}, 120_000);

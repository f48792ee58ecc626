import { best } from '../../../engine/lists.ts';
import { without } from '../../../engine/piles.ts';
import { type Card, copyStats, statIndex } from '../card-types.ts';
import { conditionsOf, demandOf } from '../demand.ts';
import { addSpends, PRICES } from '../momentum.ts';
import type { Action, Conditions, Open, Rally, Spend } from '../types.ts';
import { chanceWith, type Plan, type Scene } from './plan.ts';
import { burdensOf } from './worth.ts';

/** The share of a likely failure that new cards are expected to turn round. */
const REDRAW_RESCUES = { easy: 0.55, medium: 0.25, hard: 0.2 };
/** What a partner's request adds to a purchase: they know their own hand. */
const REQUEST = 0.12;

export function wasCalled({ talk }: Open, call: string): boolean {
  return talk.some(({ said }) => said.type === 'call' && said.call === call);
}

function after(conditions: Conditions, spend: Spend): Conditions {
  if (spend.type === 'buy-redraw') return conditions;
  if (spend.type === 'buy-repair') return { ...conditions, faults: without(conditions.faults, [spend.fault]) };
  const boosts = copyStats(conditions.boosts);
  boosts[statIndex(spend.stat)]++;
  return { ...conditions, boosts };
}

/** The purchase that gains most over its price, if any does. `thrift` scales the price. */
export function bestSpend(scene: Scene, plan: Plan, thrift: number): Spend | undefined {
  const { rally, state, worth } = scene;
  const offered: Action[] = [];
  addSpends(rally, state, offered);
  if (offered.length === 0) return undefined;
  const spends = offered as Spend[];
  const now = conditionsOf(state);
  const chanceIn = (conditions: Conditions): number =>
    chanceWith(rally, demandOf(rally, conditions), plan.set, plan.rest);
  const chance = chanceWith(rally, scene.demand, plan.set, plan.rest);
  const priceOf = ({ type }: Spend): number => PRICES[type] * worth.spent * thrift;
  // On Hard a redraw would waste the answers already given.
  const rescues = rally.options.talk === 'hard' && state.talk.length > 0 ? 0 : REDRAW_RESCUES[rally.options.talk];
  const mends = wasCalled(state, 'can-repair') ? 0.5 : 1;

  const profitOf = (spend: Spend): number => {
    const asked = scene.seat === state.coDriver && wasCalled(state, spend.type.slice('buy-'.length)) ? REQUEST : 0;
    if (spend.type === 'buy-redraw') return (1 - chance) * rescues + asked - priceOf(spend);
    const then = after(now, spend);
    let gain = chanceIn(then) - chance;
    if (chance + gain < 0.5 && state.momentum >= PRICES[spend.type] + PRICES['buy-boost']) {
      for (const second of spends) {
        if (second.type === 'buy-boost')
          gain = Math.max(gain, chanceIn(after(then, second)) - chance - priceOf(second));
      }
    }
    const lasting = spend.type === 'buy-repair' ? burdensOf(rally)[spend.fault] * worth.faultPoint * mends : 0;
    return gain + lasting + asked - priceOf(spend);
  };
  const choice = best(spends, profitOf);
  return profitOf(choice) > 0.01 ? choice : undefined;
}

export function worstFault(rally: Rally, faults: readonly Card[]): Card {
  return best(faults, (fault) => burdensOf(rally)[fault]);
}

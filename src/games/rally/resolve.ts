import {
  type Card,
  type Condition,
  type CrewCard,
  copyStats,
  printedOn,
  type Stats,
  statIndex,
  type Tag,
} from './card-types.ts';
import { changeBy, type Demand, holdsOnStage, type Term } from './demand.ts';
import type { Outcome, Rally } from './types.ts';

/** The revealed cards with all modifiers, before any points that can be placed or shaved. */
export interface Sum {
  readonly totals: Stats;
  free: number;
  shave: number;
}

export interface Verdict {
  readonly totals: Stats;
  readonly outcome: Outcome;
}

/** A Specialist off its tag counts for nothing, and other cards do not see it. */
export function suits(card: CrewCard, tags: readonly Tag[]): boolean {
  return card.tag === undefined || tags.includes(card.tag);
}

/** Whether a condition on the card at `at` is met by the Stage or by the revealed set as a whole. */
export function holdsInSet(
  { cards }: Rally,
  when: Condition | undefined,
  demand: Demand,
  set: readonly Card[],
  at: number,
): boolean {
  if (when?.is !== 'another') return holdsOnStage(when, demand);
  return set.some(
    (card, other) =>
      other !== at && suits(cards.crew[card], demand.tags) && cards.crew[card][when.stat] >= when.atLeast,
  );
}

export function addUp(rally: Rally, demand: Demand, set: readonly Card[], terms?: Term[]): Sum {
  const totals = copyStats(demand.modifiers);
  const sum: Sum = { totals, free: 0, shave: 0 };
  let ignored = 0;
  for (let at = 0; at < set.length; at++) {
    const card = set[at];
    const design = rally.cards.crew[card];
    if (!suits(design, demand.tags)) continue;
    totals[0] += design.speed;
    totals[1] += design.control;
    totals[2] += design.grip;
    terms?.push({ side: 'total', from: 'crew', card, stats: printedOn(design) });
    for (const effect of design.effects) {
      if (!holdsInSet(rally, effect.when, demand, set, at)) continue;
      if (effect.kind === 'free') sum.free += effect.amount;
      else if (effect.kind === 'shave') sum.shave += effect.amount;
      else if (effect.kind === 'total' || effect.kind === 'ignore') {
        const stat = statIndex(effect.stat);
        let amount = 0;
        if (effect.kind === 'total') amount = effect.amount;
        else if (!(ignored & (1 << stat))) {
          ignored |= 1 << stat;
          amount = demand.faultCost[stat];
        }
        totals[stat] += amount;
        terms?.push({
          side: 'total',
          from: 'text',
          card,
          stats: changeBy({ kind: 'total', stat: effect.stat, amount }),
        });
      }
    }
  }
  return sum;
}

/** Free points and shaving are used for the best: first to clear the Stage, then to match it exactly. */
export function judge(rally: Rally, demand: Demand, set: readonly Card[], terms?: Term[]): Verdict {
  const { required } = demand;
  const sum = addUp(rally, demand, set, terms);
  const { totals } = sum;
  const placed: Stats = [0, 0, 0];
  let isShort = false;
  let excess = 0;
  for (let stat = 0; stat < 3; stat++) {
    if (required[stat] > 0 && totals[stat] < required[stat]) {
      placed[stat] = Math.min(sum.free, required[stat] - totals[stat]);
      sum.free -= placed[stat];
    }
    totals[stat] = Math.max(0, totals[stat] + placed[stat]);
    if (totals[stat] < required[stat]) isShort = true;
    else excess += totals[stat] - required[stat];
  }
  terms?.push({ side: 'total', from: 'free', stats: placed });
  if (isShort) return { totals, outcome: 'failed' };
  if (excess > sum.shave) return { totals, outcome: 'cleared' };
  terms?.push({
    side: 'total',
    from: 'shave',
    stats: [required[0] - totals[0], required[1] - totals[1], required[2] - totals[2]],
  });
  return { totals: copyStats(required), outcome: 'exact' };
}

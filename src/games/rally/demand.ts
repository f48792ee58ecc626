import { upTo } from '../../engine/lists.ts';
import {
  type Card,
  type Condition,
  copyStats,
  type Effect,
  type Limit,
  printedOn,
  type StageCard,
  type Stats,
  statIndex,
  type Tag,
} from './card-types.ts';
import type { Conditions, Open, Rally } from './types.ts';

/** One line of the sum, for showing how it was reached. */
export interface Term {
  readonly side: 'requirement' | 'total';
  readonly from: 'stage' | 'difficulty' | 'easing' | 'event' | 'fault' | 'boost' | 'crew' | 'text' | 'free' | 'shave';
  readonly card?: Card;
  readonly stats: Readonly<Stats>;
}

/** What an attempt asks of the crew. */
export interface Demand {
  readonly stage: StageCard;
  readonly tags: readonly Tag[];
  readonly required: Stats;
  /** What is added to the Crew cards, Faults included. */
  readonly modifiers: Stats;
  /** What Faults take away, which some cards can ignore. */
  readonly faultCost: Stats;
}

export function eventOf({ events }: Open): Card {
  return events[events.length - 1];
}

export function conditionsOf(open: Open, stage = open.route[open.leg]): Conditions {
  return { stage, event: eventOf(open), faults: open.faults, boosts: open.boosts, easing: open.easing };
}

/** The Stage's own tags and any that the Event adds. */
export function tagsOn({ cards }: Rally, stage: Card, event: Card): readonly Tag[] {
  let { tags } = cards.stages[stage];
  for (const effect of cards.events[event].effects) {
    if (effect.kind === 'tag' && !tags.includes(effect.tag)) tags = [...tags, effect.tag];
  }
  return tags;
}

export function currentTags(rally: Rally, open: Open): readonly Tag[] {
  return tagsOn(rally, open.route[open.leg], eventOf(open));
}

/** Whether a condition about the Stage is met. One about the cards or the outcome is not met before the reveal. */
export function holdsOnStage(when: Condition | undefined, { stage, tags }: Pick<Demand, 'stage' | 'tags'>): boolean {
  if (!when) return true;
  if (when.is === 'tag') return tags.includes(when.tag);
  return when.is === 'highest' && stage[when.stat] === Math.max(stage.speed, stage.control, stage.grip);
}

/** The dial adds its points one to a requirement, from the highest down. */
function difficultyOn(stage: StageCard, difficulty: number): Stats {
  const printed = printedOn(stage);
  const added: Stats = [0, 0, 0];
  const highestFirst = upTo(3).sort((a, b) => printed[b] - printed[a]);
  for (const stat of highestFirst.slice(0, Math.abs(difficulty))) added[stat] = Math.sign(difficulty);
  return added;
}

export function addTo(sum: Stats, stats: Readonly<Stats>): void {
  for (let stat = 0; stat < 3; stat++) sum[stat] += stats[stat];
}

/** What a change of total or requirement does to each stat. */
export function changeBy(effect: Effect & { kind: 'total' | 'requirement' }, missed?: readonly boolean[]): Stats {
  const { stat, amount } = effect;
  const change: Stats = [0, 0, 0];
  for (let at = 0; at < 3; at++) {
    if (stat === 'missed' ? missed?.[at] : stat === 'all' || statIndex(stat) === at) change[at] = amount;
  }
  return change;
}

export function demandOf(rally: Rally, conditions: Conditions, terms?: Term[]): Demand {
  const { cards, options } = rally;
  const stage = cards.stages[conditions.stage];
  const demand: Demand = {
    stage,
    tags: tagsOn(rally, conditions.stage, conditions.event),
    required: printedOn(stage),
    modifiers: copyStats(conditions.boosts),
    faultCost: [0, 0, 0],
  };
  terms?.push({ side: 'requirement', from: 'stage', card: conditions.stage, stats: printedOn(stage) });
  if (options.difficulty !== 0) {
    const stats = difficultyOn(stage, options.difficulty);
    addTo(demand.required, stats);
    terms?.push({ side: 'requirement', from: 'difficulty', stats });
  }
  addTo(demand.required, conditions.easing);
  terms?.push({ side: 'requirement', from: 'easing', stats: conditions.easing });
  applyStanding(demand, 'event', conditions.event, cards.events[conditions.event].effects, terms);
  for (const fault of conditions.faults) applyStanding(demand, 'fault', fault, cards.faults[fault].effects, terms);
  terms?.push({ side: 'total', from: 'boost', stats: conditions.boosts });
  for (let stat = 0; stat < 3; stat++) demand.required[stat] = Math.max(0, demand.required[stat]);
  return demand;
}

function applyStanding(
  demand: Demand,
  from: 'event' | 'fault',
  card: Card,
  effects: readonly Effect[],
  terms?: Term[],
): void {
  for (const effect of effects) {
    if ((effect.kind !== 'total' && effect.kind !== 'requirement') || !holdsOnStage(effect.when, demand)) continue;
    const stats = changeBy(effect);
    addTo(effect.kind === 'total' ? demand.modifiers : demand.required, stats);
    if (from === 'fault' && effect.kind === 'total' && effect.amount < 0) {
      demand.faultCost[statIndex(effect.stat)] -= effect.amount;
    }
    terms?.push({ side: effect.kind, from, card, stats });
  }
}

/** What the Crew cards must add up to. */
export function neededFromCrew({ required, modifiers }: Demand): Stats {
  const needed = (stat: number): number => (required[stat] === 0 ? 0 : Math.max(0, required[stat] - modifiers[stat]));
  return [needed(0), needed(1), needed(2)];
}

/** The amounts of every such limit that the Event and Faults impose. */
export function limitsOn({ cards }: Rally, open: Open, limit: Limit): number[] {
  const amounts: number[] = [];
  const collect = (effects: readonly Effect[]): void => {
    for (const effect of effects) if (effect.kind === 'limit' && effect.limit === limit) amounts.push(effect.amount);
  };
  collect(cards.events[eventOf(open)].effects);
  for (const fault of open.faults) collect(cards.faults[fault].effects);
  return amounts;
}

import { sum } from '../../../engine/lists.ts';
import { MAX_DAMAGE } from '../attempt.ts';
import type { Card, Effect } from '../card-types.ts';
import { dayOf } from '../days.ts';
import { holdsOnStage } from '../demand.ts';
import { momentumCap } from '../momentum.ts';
import type { Open, Rally } from '../types.ts';

/** What things are worth, where 1 is the difference between clearing this Stage and failing it. */
export interface Worth {
  /** Of a point of Momentum that is spent, and of one that is gained. */
  readonly spent: number;
  readonly gained: number;
  /** Of being rid of a Fault that costs a point on every Stage. */
  readonly faultPoint: number;
  readonly repair: number;
  /** Of keeping a card for later, for each point that it is above the average. */
  readonly keeping: number;
}

const MOMENTUM = 0.12;
const POINT_ON_A_STAGE = 0.06;
const AVERAGE_CARD = 4;
const LIMIT_FAULT = 0.25;

const BURDENS = new WeakMap<Rally['cards'], number[]>();

/** The points that each Fault costs on an average Stage. */
export function burdensOf({ cards }: Rally): number[] {
  const costOf = (effect: Effect): number => {
    if (effect.kind !== 'total' && effect.kind !== 'requirement') return LIMIT_FAULT;
    const bites = cards.stages.filter((stage) => holdsOnStage(effect.when, { stage, tags: stage.tags }));
    return ((effect.kind === 'total' ? -effect.amount : effect.amount) * bites.length) / cards.stages.length;
  };
  const burdens = BURDENS.get(cards) ?? cards.faults.map(({ effects }) => sum(effects.map(costOf)));
  BURDENS.set(cards, burdens);
  return burdens;
}

/** Momentum is dear while Day 3 and its three Faults lie ahead, and cheap at the cap or with the car nearly wrecked. */
export function worthOf(rally: Rally, open: Open): Worth {
  const stagesLeft = rally.stageCount - open.leg - 1;
  const future = Math.min(1, stagesLeft / 2) * (open.damage === MAX_DAMAGE - 1 ? 0.5 : 1);
  const room = momentumCap(rally, open) - open.momentum;
  const momentum = MOMENTUM * future * (dayOf(rally, open.leg) < 2 ? 1.15 : 1);
  const faultPoint = POINT_ON_A_STAGE * stagesLeft * future;
  const burdens = burdensOf(rally);
  return {
    spent: room <= 1 ? momentum * 0.6 : momentum,
    gained: room > 0 ? momentum * 0.8 : 0,
    faultPoint,
    repair: faultPoint * 0.6 * Math.max(0, ...open.faults.map((fault) => burdens[fault])),
    keeping: 0.015 * future,
  };
}

export function worthOfEffects(effects: readonly Effect[], worth: Worth): number {
  let value = 0;
  for (const effect of effects) {
    if (effect.kind === 'momentum') value += effect.amount * worth.gained;
    else if (effect.kind === 'repair') value += effect.amount * worth.repair;
    else if (effect.kind === 'fault') value -= effect.amount * worth.faultPoint * 0.6;
  }
  return value;
}

/** How far above the average a card is likely to be on a later Stage. A Specialist may never get its chance. */
export function promiseOf({ cards }: Rally, card: Card): number {
  const { speed, control, grip, tag, effects } = cards.crew[card];
  let points = speed + control + grip;
  for (const effect of effects) {
    if (effect.kind === 'free') points += effect.amount * 1.7;
    else if (effect.kind === 'total' || effect.kind === 'ignore') points += 1;
  }
  return (tag ? points / 3 : points) - AVERAGE_CARD;
}

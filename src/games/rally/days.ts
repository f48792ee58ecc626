import { type Chance, drawFrom, pick } from '../../engine/chance.ts';
import { addCard, without } from '../../engine/piles.ts';
import type { Card, Effect } from './card-types.ts';
import { openDiscussion, reopen } from './talk.ts';
import type { Emit, Rally, State, Task } from './types.ts';

/** The Day that a leg belongs to, both counted from 0. */
export function dayOf({ days }: Rally, leg: number): number {
  if (leg < days[0]) return 0;
  return leg < days[0] + days[1] ? 1 : 2;
}

/** Queues an effect if it is one of those that happen once. */
export function queue(tasks: Task[], effect: Effect): void {
  if (effect.kind === 'momentum' || effect.kind === 'repair' || effect.kind === 'fault') {
    tasks.push({ kind: effect.kind, amount: effect.amount });
  }
}

/** The Event is turned up, and then Days 1, 2 and 3 bring 1, 2 and 3 Faults. */
export function dawn(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  const event = pick(without(rally.box.events, state.events), chance);
  const day = state.events.push(event);
  emit?.({ type: 'dawn', day, event });
  for (const effect of rally.cards.events[event].effects) if (!effect.when) queue(state.tasks, effect);
  state.tasks.push({ kind: 'fault', amount: day }, { kind: 'set-out', amount: 1 });
}

export function setOut(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  if (!rally.options.drafting) return revealStage(rally, state, chance, emit);
  const unseen = without(rally.box.stages, state.route);
  while (state.draft.length < rally.days[dayOf(rally, state.leg)]) addCard(state.draft, drawFrom(unseen, chance));
  openDiscussion(rally, state);
  reopen(rally, state);
}

/** Every distinct order of an ordered list of Stages. */
export function ordersOf(stages: readonly Card[]): Card[][] {
  if (stages.length === 0) return [[]];
  return [...new Set(stages)].flatMap((first) => ordersOf(without(stages, [first])).map((rest) => [first, ...rest]));
}

export function setOrder(rally: Rally, state: State, stages: readonly Card[], chance: Chance, emit?: Emit): void {
  state.route.push(...stages);
  state.draft = [];
  emit?.({ type: 'ordered', seat: state.coDriver, stages: [...stages] });
  revealStage(rally, state, chance, emit);
}

export function revealStage(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  const { leg, route, coDriver } = state;
  if (route.length === leg) route.push(pick(without(rally.box.stages, route), chance));
  emit?.({ type: 'stage', leg, stage: route[leg], isRetry: state.attempts.at(-1)?.leg === leg, coDriver });
  openDiscussion(rally, state);
  reopen(rally, state);
}

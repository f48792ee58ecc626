import { type Chance, pick } from '../../engine/chance.ts';
import { sum, upTo } from '../../engine/lists.ts';
import { addCard, removeCard, without } from '../../engine/piles.ts';
import { discard, drawCrew } from './bags.ts';
import { type Card, type Condition, copyStats } from './card-types.ts';
import { cardsAt, quotaOf } from './commit.ts';
import { dawn, dayOf, queue, revealStage, setOut } from './days.ts';
import { addTo, changeBy, type Demand, demandOf, eventOf, limitsOn } from './demand.ts';
import { changeMomentum } from './momentum.ts';
import { holdsInSet, judge, suits, type Verdict } from './resolve.ts';
import type { Attempt, Emit, Outcome, Rally, State, Task } from './types.ts';
import { copyAttempt } from './view.ts';

export const MAX_DAMAGE = 5;

function isOutcome({ is }: Condition, outcome: Outcome): boolean {
  return is === outcome || (is === 'cleared' && outcome === 'exact');
}

/** What follows a verdict, in order: Crew text, the Event, then the bonus or else Damage, a Fault and the penalty. */
function aftermath(rally: Rally, event: Card, demand: Demand, set: readonly Card[], outcome: Outcome): Task[] {
  const tasks: Task[] = [];
  const holds = (when: Condition | undefined, at = -1): boolean =>
    (when !== undefined && isOutcome(when, outcome)) || holdsInSet(rally, when, demand, set, at);
  set.forEach((card, at) => {
    const design = rally.cards.crew[card];
    if (!suits(design, demand.tags)) return;
    for (const effect of design.effects) if (holds(effect.when, at)) queue(tasks, effect);
  });
  // Revealed cards have no order, so a loss of Momentum on one cannot depend on whether a gain came first.
  const inOrder: Task[] = [];
  let gain = 0;
  for (const task of tasks) {
    if (task.kind === 'repair') inOrder.push(task);
    if (task.kind === 'momentum') gain += task.amount;
  }
  if (gain !== 0) inOrder.push({ kind: 'momentum', amount: gain });
  for (const task of tasks) if (task.kind === 'fault') inOrder.push(task);
  for (const effect of rally.cards.events[event].effects) if (effect.when && holds(effect.when)) queue(inOrder, effect);
  if (outcome === 'cleared') return inOrder;
  if (outcome === 'failed') inOrder.push({ kind: 'damage', amount: 1 }, { kind: 'fault', amount: 1 });
  const listed = outcome === 'exact' ? demand.stage.bonus : demand.stage.penalty;
  for (const effect of listed) if (holds(effect.when)) queue(inOrder, effect);
  return inOrder;
}

function easeForRetry(rally: Rally, state: State, demand: Demand, { totals }: Verdict): void {
  const missed = totals.map((total, stat) => total < demand.required[stat]);
  for (const effect of demand.stage.penalty) {
    if (effect.kind === 'requirement' && holdsInSet(rally, effect.when, demand, [], -1)) {
      addTo(state.easing, changeBy(effect, missed));
    }
  }
}

function movesOn({ options }: Rally, outcome: Outcome): boolean {
  return outcome !== 'failed' || options.driveOn;
}

export function reveal(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  const { leg, coDriver } = state;
  const played = state.hands.map((hand, seat) => cardsAt(hand, state.picks[seat] ?? []));
  const set: Card[] = [];
  for (const cards of played) for (const card of cards) set.push(card);
  const stage = state.route[leg];
  const event = eventOf(state);
  const faults = state.faults.slice();
  const { boosts } = state;
  const easing = copyStats(state.easing);
  const demand = demandOf(rally, { stage, event, faults, boosts, easing });
  const verdict = judge(rally, demand, set);
  const { outcome } = verdict;
  const hands = state.hands.map((hand) => hand.slice());
  const attempt: Attempt = { stage, event, faults, boosts, easing, leg, coDriver, played, outcome, hands };
  state.attempts.push(attempt);
  emit?.({ type: 'reveal', attempt: copyAttempt(attempt, false), reveals: upTo(played.length) });

  played.forEach((cards, seat) => discard(state, seat, cards));
  state.picks.fill(null);
  state.boosts = [0, 0, 0];
  state.talk = [];
  if (movesOn(rally, outcome)) state.easing = [0, 0, 0];
  else easeForRetry(rally, state, demand, verdict);

  const isWrecked = outcome === 'failed' && state.damage + 1 === MAX_DAMAGE;
  if (isWrecked || (movesOn(rally, outcome) && leg + 1 === rally.stageCount)) {
    if (outcome === 'failed') takeDamage(state, emit);
    state.phase = isWrecked ? 'lost' : 'won';
    emit?.({ type: 'finish', won: !isWrecked, damage: state.damage });
    return;
  }
  state.tasks = aftermath(rally, event, demand, set, outcome);
  state.tasks.push({ kind: 'clean-up', amount: 1 });
  carryOn(rally, state, chance, emit);
}

function takeDamage(state: State, emit?: Emit): void {
  state.damage++;
  emit?.({ type: 'damage', damage: state.damage });
}

function drawFault(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  const deck = without(rally.box.faults, state.faults);
  if (deck.length === 0) return;
  const fault = pick(deck, chance);
  addCard(state.faults, fault);
  emit?.({ type: 'fault', fault });
}

/** Works through the tasks until somebody has a decision to make. A repair with no Fault to mend lapses. */
export function carryOn(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  while (state.tasks.length > 0) {
    const { kind, amount } = state.tasks[0];
    if (kind === 'repair' && state.faults.length > 0) {
      state.phase = 'repair';
      return;
    }
    state.tasks.shift();
    if (kind === 'momentum') changeMomentum(rally, state, amount, emit);
    else if (kind === 'damage') takeDamage(state, emit);
    else if (kind === 'fault') for (let drawn = 0; drawn < amount; drawn++) drawFault(rally, state, chance, emit);
    else if (kind === 'clean-up') cleanUp(rally, state, chance, emit);
    else if (kind === 'set-out') setOut(rally, state, chance, emit);
  }
}

export function repair(rally: Rally, state: State, fault: Card, chance: Chance, emit?: Emit): void {
  removeCard(state.faults, fault);
  emit?.({ type: 'repaired', seat: state.coDriver, fault });
  const { amount } = state.tasks[0];
  if (amount > 1) state.tasks[0] = { kind: 'repair', amount: amount - 1 };
  else state.tasks.shift();
  carryOn(rally, state, chance, emit);
}

/** The marker passes before the draw, since a Fault may shorten the new Co-driver's hand. */
function cleanUp(rally: Rally, state: State, chance: Chance, emit?: Emit): void {
  const { players } = rally.options;
  state.coDriver = (state.coDriver + 1) % players;
  const shortened = rally.handSize - sum(limitsOn(rally, state, 'hand'));
  for (let turn = 0; turn < players; turn++) {
    const seat = (state.coDriver + turn) % players;
    const size = turn === 0 ? Math.max(shortened, quotaOf(rally, seat, seat)) : rally.handSize;
    while (state.hands[seat].length < size) drawCrew(state, seat, chance, emit);
  }
  if (movesOn(rally, state.attempts[state.attempts.length - 1].outcome)) state.leg++;
  if (dayOf(rally, state.leg) === state.events.length) dawn(rally, state, chance, emit);
  else revealStage(rally, state, chance, emit);
}

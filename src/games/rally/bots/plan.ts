import type { Seat } from '../../../engine/game.ts';
import { type Card, copyStats, type Stats, statIndex } from '../card-types.ts';
import { cardsAt, commitsOf, PLACES } from '../commit.ts';
import { conditionsOf, type Demand, demandOf } from '../demand.ts';
import { PRICES } from '../momentum.ts';
import { addUp, judge, suits } from '../resolve.ts';
import { isHandOpen } from '../talk.ts';
import type { Places, Rally, State } from '../types.ts';
import { keepsWord, type Word, wordOf } from '../vocabulary.ts';
import { chanceOf, type Estimate, estimatesOf, together } from './estimate.ts';
import { promiseOf, type Worth, worthOf, worthOfEffects } from './worth.ts';

/** All that a bot goes on. It looks at no hand but its own and those that were shown. */
export interface Scene {
  readonly rally: Rally;
  readonly state: State;
  readonly seat: Seat;
  readonly demand: Demand;
  readonly words: readonly Word[];
  readonly estimates: readonly Estimate[];
  readonly worth: Worth;
  /** Added to a stat's requirement because a partner asked for it to be covered. */
  readonly urged: Stats;
}

export interface Choice {
  readonly places: Places;
  readonly cards: readonly Card[];
  /** What playing the cards is worth apart from this Stage. */
  readonly extra: number;
}

export interface Plan {
  /** For each seat whose cards are known. */
  readonly choices: readonly (Choice | undefined)[];
  readonly set: readonly Card[];
  /** The other seats, if there are any. */
  readonly rest: Estimate | undefined;
  readonly value: number;
}

export function sceneOf(rally: Rally, state: State, seat: Seat): Scene {
  const demand = demandOf(rally, conditionsOf(state));
  const words = state.hands.map((_, each) => wordOf(state, each));
  const urged: Stats = [0, 0, 0];
  for (const { said } of state.talk) if (said.type === 'cover') urged[statIndex(said.stat)] = 1;
  const estimates = estimatesOf(rally, state, demand, words);
  return { rally, state, seat, demand, words, estimates, worth: worthOf(rally, state), urged };
}

function choiceOf({ rally, demand, worth }: Scene, places: Places, cards: readonly Card[]): Choice {
  let extra = 0;
  for (const card of cards) {
    const design = rally.cards.crew[card];
    if (suits(design, demand.tags)) extra += worthOfEffects(design.effects, worth);
    extra -= promiseOf(rally, card) * worth.keeping;
  }
  return { places, cards, extra };
}

export function choicesOf(scene: Scene, seat: Seat): Choice[] {
  const hand = scene.state.hands[seat];
  return commitsOf(scene.rally, scene.state, seat).map((bits) =>
    choiceOf(scene, PLACES[bits], cardsAt(hand, PLACES[bits])),
  );
}

/** The choices that agree with what the seat has said, or all of them if none does. */
export function faithfulChoices(scene: Scene, seat: Seat): Choice[] {
  const choices = choicesOf(scene, seat);
  const kept = choices.filter(({ cards }) => keepsWord(scene.rally, cards, scene.demand.tags, scene.words[seat]));
  return kept.length > 0 ? kept : choices;
}

export function chanceWith(rally: Rally, demand: Demand, set: readonly Card[], rest: Estimate | undefined): number {
  if (!rest) return judge(rally, demand, set).outcome === 'failed' ? 0 : 1;
  const { totals, free } = addUp(rally, demand, set);
  return chanceOf(demand.required, totals, free, rest);
}

/** With every card known, a set that falls short is as good as the boosts that would rescue it are cheap. */
function worthOfKnownSet({ rally, demand, state, worth }: Scene, set: readonly Card[]): number {
  const { totals, outcome } = judge(rally, demand, set);
  if (outcome !== 'failed') return outcome === 'exact' ? 1 + worthOfEffects(demand.stage.bonus, worth) : 1;
  let short = 0;
  for (let stat = 0; stat < 3; stat++) short += Math.max(0, demand.required[stat] - totals[stat]);
  const price = short * PRICES['buy-boost'];
  return price <= state.momentum ? 0.9 - price * worth.spent * 1.5 : -0.01 * short;
}

function worthOfSet(scene: Scene, set: readonly Card[], rest: Estimate | undefined): number {
  if (!rest) return worthOfKnownSet(scene, set);
  const { rally, demand, urged } = scene;
  const { totals, free } = addUp(rally, demand, set);
  const target = copyStats(demand.required);
  for (let stat = 0; stat < 3; stat++) target[stat] += urged[stat];
  return chanceOf(target, totals, free, rest);
}

/** The best way to combine these choices. A seat with none is left to its estimate. */
export function bestPlan(scene: Scene, options: readonly (readonly Choice[])[]): Plan {
  const known = options.flatMap((choices, seat) => (choices.length > 0 ? [seat] : []));
  const rest = known.length < options.length ? together(scene.estimates, ...known) : undefined;
  const choices: (Choice | undefined)[] = options.map(() => undefined);
  const set: Card[] = [];
  let best: Plan = { choices, set, rest, value: -Infinity };
  const extend = (depth: number, extra: number): void => {
    if (depth === known.length) {
      const value = worthOfSet(scene, set, rest) + extra;
      if (value > best.value) best = { choices: choices.slice(), set: set.slice(), rest, value };
      return;
    }
    for (const choice of options[known[depth]]) {
      choices[known[depth]] = choice;
      for (const card of choice.cards) set.push(card);
      extend(depth + 1, extra + choice.extra);
      for (let left = choice.cards.length; left > 0; left--) set.pop();
    }
  };
  extend(0, 0);
  return best;
}

/** The cards that a seat has named, as its only choice. */
function named(scene: Scene, seat: Seat): Choice[] {
  const { cards } = scene.words[seat];
  if (!cards) return [];
  return isHandOpen(scene.state, seat) ? faithfulChoices(scene, seat) : [choiceOf(scene, [], cards)];
}

/** The best of the bot's own choices, if everyone else does as they have said. */
export function bestReply(scene: Scene, mine: readonly Choice[]): Plan {
  return bestPlan(
    scene,
    scene.words.map((_, seat) => (seat === scene.seat ? mine : named(scene, seat))),
  );
}

/** The best use of every hand on the table. Seats that are `settled`, or have not shown, keep to their word. */
export function bestTogether(scene: Scene, settled: readonly Seat[]): Plan {
  const isFree = (seat: Seat): boolean =>
    !settled.includes(seat) && (seat === scene.seat || isHandOpen(scene.state, seat));
  return bestPlan(
    scene,
    scene.words.map((_, seat) => (isFree(seat) ? choicesOf(scene, seat) : named(scene, seat))),
  );
}

export function ownPart({ choices }: Plan, { seat }: Scene): Choice {
  return choices[seat] as Choice;
}

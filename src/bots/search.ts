import type { Chance } from '../engine/chance.ts';
import type { GameTypes, Rules, Seat } from '../engine/game.ts';
import { best, sum, upTo } from '../engine/lists.ts';
import type { Allowance } from './budget.ts';
import { Futures } from './futures.ts';
import type { Decision } from './policy-bot.ts';
import type { Candidate, Lookahead, Strategy } from './strategy.ts';

/** The standard errors by which a candidate must beat the first on the shortlist, and more for each unit of doubt. */
const PROOF = 0.5;
const PROOF_FOR_DOUBT = 1.5;
/** The evaluation errs in ways that no number of futures shows, so a unit of doubt also costs this in log odds. */
const SECOND_OPINION = 0.08;
/** A candidate is dropped once even this many standard errors would not gain it WORTH_FINDING over the leader. */
const BENEFIT = 2.2;
const WORTH_FINDING = 0.0005;
/** Luck that a few futures happen not to show: every comparison counts as having had one difference of this size. */
const UNSEEN_SWING = 0.02;
/** Reading the clock costs as much as a quick step. */
const STEPS_PER_GLANCE = 4;

export interface Trial<Action> extends Candidate<Action> {
  /** The seat's chance of winning in each future that it was tried in. */
  readonly outcomes: number[];
}

/** By how much one trial beat another in the futures that both were tried in, and the standard error of that. */
export function compare(one: Trial<unknown>, other: Trial<unknown>): { gain: number; error: number } {
  const count = Math.min(one.outcomes.length, other.outcomes.length);
  if (one === other) return { gain: 0, error: 0 };
  if (count === 0) return { gain: 0, error: 1 };
  let total = 0;
  let squares = 0;
  for (let future = 0; future < count; future++) {
    const difference = one.outcomes[future] - other.outcomes[future];
    total += difference;
    squares += difference * difference;
  }
  const gain = total / count;
  const variance = count === 1 ? squares : Math.max(0, squares - total * gain) / (count - 1);
  return { gain, error: Math.sqrt((variance + UNSEEN_SWING ** 2 / count) / count) };
}

/** The trial to play. Where the futures show no clear difference, the shortlist's order stands. */
export function leaderOf<Action>(trials: readonly Trial<Action>[]): Trial<Action> {
  const [first] = trials;
  const chance = first.outcomes.length > 0 ? meanOf(first) : 0;
  return best(trials, (trial) => {
    const { gain, error } = compare(trial, first);
    const doubt = Math.min(2, trial.doubt - first.doubt);
    return gain - error * (PROOF + PROOF_FOR_DOUBT * doubt) - SECOND_OPINION * doubt * chance * (1 - chance);
  });
}

export function meanOf({ outcomes }: Trial<unknown>): number {
  return sum(outcomes) / outcomes.length;
}

export function chancesAtEnd<T extends GameTypes>(rules: Rules<T>, end: T['state']): number[] {
  const winners = rules.result(end)?.winners ?? [];
  return upTo(rules.options.players).map((seat) => Number(winners.includes(seat)));
}

/** Tries candidates side by side in sampled futures, each played a short way and then evaluated. */
export class Search<T extends GameTypes> {
  private readonly rules: Rules<T>;
  private readonly strategy: Strategy<T>;
  private readonly futures: Futures;
  private readonly allowance: Allowance;
  private readonly lookahead: Lookahead<T>;
  private readonly seat: Seat;

  constructor(
    rules: Rules<T>,
    strategy: Strategy<T>,
    from: Omit<Decision<T>, 'legal'>,
    chance: Chance,
    allowance: Allowance,
  ) {
    this.rules = rules;
    this.strategy = strategy;
    this.allowance = allowance;
    this.seat = from.seat;
    this.lookahead = strategy.lookahead(from.state, from.seat, allowance);
    // One stream for each seat's dice and draws, one for the playout's whims, and one for the deal.
    this.futures = new Futures(rules.options.players + 2, chance);
  }

  /**
   * Adds outcomes to the trials until the budget is spent or one stands alone, and returns those still standing. They
   * are weeded after `patience` futures, and again each time that there are a quarter more.
   */
  run(view: T['view'], trials: readonly Trial<T['action']>[], patience: number): readonly Trial<T['action']>[] {
    let standing = trials;
    let nextWeeding = patience;
    for (let future = 0; this.allowance.take(standing.length); future++) {
      if (!this.tryFuture(view, standing, future)) break;
      if (future + 1 < nextWeeding) continue;
      nextWeeding *= 1.25;
      const leader = leaderOf(standing);
      standing = standing.filter((trial) => {
        const { gain, error } = compare(trial, leader);
        return trial === leader || gain + BENEFIT * error > WORTH_FINDING;
      });
      if (standing.length === 1) break;
    }
    return standing;
  }

  /** Gives every trial an outcome in this future, or none of them if time runs out. */
  tryFuture(view: T['view'], trials: readonly Trial<T['action']>[], future: number): boolean {
    const { rules, lookahead, futures, seat } = this;
    const dealer = futures.streams[rules.options.players + 1];
    futures.enter(future);
    const dealt = rules.fromView(view, dealer);
    lookahead.secondGuess?.(dealt, dealer);
    const outcomes: number[] = [];
    for (const { action } of trials) {
      const state = rules.clone(dealt);
      futures.enter(future);
      rules.apply(state, seat, action, futures.streams[seat]);
      const chances = this.playOn(state, lookahead.isFarEnough);
      if (!chances) return false;
      outcomes.push(chances[seat]);
    }
    trials.forEach((trial, at) => trial.outcomes.push(outcomes[at]));
    return true;
  }

  /** Each seat's chance of winning, averaged over futures played as far as the first quiet state. */
  settle(state: T['state'], futures: number): number[] {
    const totals = upTo(this.rules.options.players).fill(0);
    for (let future = 0; future < futures; future++) {
      this.futures.enter(future);
      this.playOn(this.rules.clone(state), () => true)?.forEach((chance, seat) => (totals[seat] += chance));
    }
    return totals.map((total) => total / futures);
  }

  /** Each seat's chance at the horizon. Undefined if time runs out first. */
  private playOn(state: T['state'], isFarEnough: Lookahead<T>['isFarEnough']): number[] | undefined {
    const { rules, strategy, lookahead, allowance } = this;
    const { streams } = this.futures;
    const { players } = rules.options;
    for (let step = 1, quiet = 0; ; step++) {
      const waiting = rules.waitingOn(state);
      if (waiting.length === 0) return chancesAtEnd(rules, state);
      if (strategy.isQuiet(state) && isFarEnough(state, ++quiet)) return strategy.evaluate(state);
      if (step % STEPS_PER_GLANCE === 0 && allowance.isOutOfTime()) return undefined;
      const seat = waiting[0];
      const legal = rules.legal(state, seat);
      const action = legal.length === 1 ? legal[0] : lookahead.playout.choose(state, seat, legal, streams[players]);
      rules.apply(state, seat, action, streams[seat]);
    }
  }
}

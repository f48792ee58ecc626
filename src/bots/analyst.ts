import type { Budget } from '../engine/bot.ts';
import { type Chance, seededChance } from '../engine/chance.ts';
import { MoveError } from '../engine/errors.ts';
import type { GameTypes, Rules, Seat } from '../engine/game.ts';
import { sameJson } from '../engine/json.ts';
import { Allowance, DEFAULT_BUDGET, WALL_CLOCK } from './budget.ts';
import { decisionIn } from './policy-bot.ts';
import { chancesAtEnd, compare, leaderOf, meanOf, Search, type Trial } from './search.ts';
import type { Strategy } from './strategy.ts';

const CANDIDATES = 5;
/** The futures that every candidate is given before any is dropped: enough to put a figure on a poor one. */
const PATIENCE = 40;
/** How often a half-done turn is played out to find the chances in the middle of it. */
const SETTLING_FUTURES = 6;

export interface RankedAction<Action> {
  readonly action: Action;
  /** The seat's chance of winning after it, from 0 to 1, going by what the seat can see. */
  readonly chance: number;
  /** The standard error of the gap between this chance and the first action's. A gap within twice this may be luck. */
  readonly error: number;
  /** The futures that it was tried in. */
  readonly futures: number;
}

/** The champion's opinions, for hints and reviews. */
export interface Analyst<T extends GameTypes = GameTypes> {
  /**
   * Each seat's chance of winning, with every secret in the state known. They add up to 1, except in a cooperative
   * game, where all have the crew's chance. The same state always gives the same answer.
   */
  chances(state: T['state']): number[];
  /**
   * The most promising few actions of a seat's view, and any that are named, with the best first. Each is tried in
   * at least one future, however small the budget.
   */
  rank(view: T['view'], budget?: Budget, including?: readonly T['action'][]): RankedAction<T['action']>[];
}

export function analystOf<T extends GameTypes>(rules: Rules<T>, strategy: Strategy<T>, chance: Chance): Analyst<T> {
  const untimed = (state: T['state'], seat: Seat, source: Chance): Search<T> =>
    new Search(rules, strategy, { state, seat }, source, new Allowance({ iterations: 0 }, WALL_CLOCK));
  return {
    chances(state) {
      const [seat] = rules.waitingOn(state);
      if (seat === undefined) return chancesAtEnd(rules, state);
      if (strategy.isQuiet(state)) return strategy.evaluate(state);
      return untimed(state, seat, seededChance(0)).settle(state, SETTLING_FUTURES);
    },
    rank(view, budget = DEFAULT_BUDGET, including = []) {
      const allowance = new Allowance(budget, WALL_CLOCK);
      const { state, seat, legal } = decisionIn(rules, view, chance);
      const shortlist =
        legal.length === 1 ? [{ action: legal[0], doubt: 0 }] : strategy.shortlist(state, seat, legal, chance);
      const trials: Trial<T['action']>[] = shortlist.slice(0, CANDIDATES).map((each) => ({ ...each, outcomes: [] }));
      for (const named of including) {
        const action = legal.find((each) => sameJson(each, named));
        if (action === undefined)
          throw new MoveError('illegal', `Seat ${seat} cannot play ${JSON.stringify(named)} in this view.`);
        if (!trials.some((trial) => sameJson(trial.action, action))) trials.push({ action, doubt: 1, outcomes: [] });
      }
      const standing = new Search(rules, strategy, { state, seat }, chance, allowance).run(view, trials, PATIENCE);
      if (trials[0].outcomes.length === 0) untimed(state, seat, chance).tryFuture(view, trials, 0);
      return ranked(trials, leaderOf(standing));
    },
  };
}

/**
 * Chances are reckoned from the leader's, since a trial that was dropped early saw only some of its futures. A lead
 * too slight to have swayed the champion counts as level.
 */
function ranked<Action>(trials: readonly Trial<Action>[], leader: Trial<Action>): RankedAction<Action>[] {
  const top = meanOf(leader);
  return [leader, ...trials.filter((trial) => trial !== leader)]
    .map((trial) => {
      const { gain, error } = compare(trial, leader);
      const chance = Math.max(0, top + Math.min(0, gain));
      return { action: trial.action, chance, error, futures: trial.outcomes.length };
    })
    .sort((a, b) => b.chance - a.chance);
}

import type { Bot, Budget } from '../engine/bot.ts';
import type { Chance } from '../engine/chance.ts';
import type { GameTypes, Rules } from '../engine/game.ts';
import { Allowance, type Clock, DEFAULT_BUDGET, WALL_CLOCK } from './budget.ts';
import { decisionIn } from './policy-bot.ts';
import { leaderOf, Search } from './search.ts';
import type { Strategy } from './strategy.ts';

const MOST_CANDIDATES = 6;
/** The futures that every candidate is given before any is dropped. */
const PATIENCE = 6;

export function championBot<T extends GameTypes>(
  rules: Rules<T>,
  strategy: Strategy<T>,
  chance: Chance,
  clock: Clock = WALL_CLOCK,
): Bot<T> {
  return {
    choose(view: T['view'], budget: Budget = DEFAULT_BUDGET): T['action'] {
      const allowance = new Allowance(budget, clock);
      const { state, seat, legal } = decisionIn(rules, view, chance);
      if (legal.length === 1) return legal[0];
      const trials = strategy
        .shortlist(state, seat, legal, chance)
        .filter(({ doubt }) => doubt < 1)
        .slice(0, MOST_CANDIDATES)
        .map(({ action, doubt }) => ({ action, doubt, outcomes: [] }));
      if (trials.length === 1) return trials[0].action;
      return leaderOf(new Search(rules, strategy, { state, seat }, chance, allowance).run(view, trials, PATIENCE))
        .action;
    },
  };
}

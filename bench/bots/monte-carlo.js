import { Allowance, DEFAULT_BUDGET } from '../../dist/bots/budget.js';
import { decisionIn } from '../../dist/bots/policy-bot.js';
import { pick, shuffled } from '../../dist/engine/chance.js';
import { best } from '../../dist/engine/lists.js';

const EXPLORATION = 0.7;

/** 1 for a win, and a little for each seat outscored, so that it still races when it cannot win. */
function randomPlayout(rules, state, seat, chance) {
  for (let waiting = rules.waitingOn(state); waiting.length > 0; waiting = rules.waitingOn(state)) {
    rules.apply(state, waiting[0], pick(rules.legal(state, waiting[0]), chance), chance);
  }
  const { winners, scores } = rules.result(state) ?? { winners: [], scores: [] };
  return winners.includes(seat) ? 1 : (0.5 * scores.filter((score) => score < scores[seat]).length) / scores.length;
}

/** The yardstick: it knows only the rules. UCB1 shares its time between the actions, and it plays on at random. */
export function monteCarloBot(rules, chance, clock) {
  return {
    choose(view, budget = DEFAULT_BUDGET) {
      const allowance = new Allowance(budget, clock);
      const { seat, legal } = decisionIn(rules, view, chance);
      const arms = shuffled(legal, chance).map((action) => ({ action, tries: 0, total: 0 }));
      for (let played = 0; arms.length > 1 && allowance.take(1); played++) {
        const arm =
          arms[played] ??
          best(arms, ({ tries, total }) => total / tries + EXPLORATION * Math.sqrt(Math.log(played) / tries));
        const state = rules.fromView(view, chance);
        rules.apply(state, seat, arm.action, chance);
        arm.total += randomPlayout(rules, state, seat, chance);
        arm.tries++;
      }
      return best(arms, ({ tries, total }) => (tries > 0 ? (total + 0.3) / (tries + 1) : -1)).action;
    },
  };
}

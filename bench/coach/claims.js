// Whether the points that the coach promises for a better move turn into wins. One of four pros takes its advice.
import { Allowance, WALL_CLOCK } from '../../dist/bots/budget.js';
import { decisionIn } from '../../dist/bots/policy-bot.js';
import { compare, Search } from '../../dist/bots/search.js';
import { seededChance } from '../../dist/engine/chance.js';
import { sameJson } from '../../dist/engine/json.js';
import { createBot, strategyFor } from '../../dist/games/index.js';
import { winRate } from '../../dist/lab/statistics.js';

const ADVICE = { iterations: 30 };
const FRESH_FUTURES = 3;

/** In futures that played no part in the choice, as the review does. */
function promiseOf(rules, strategy, view, actions, chance) {
  const trials = actions.map((action) => ({ action, doubt: 0, outcomes: [] }));
  const search = new Search(
    rules,
    strategy,
    decisionIn(rules, view, chance),
    chance,
    new Allowance(ADVICE, WALL_CLOCK),
  );
  for (let future = 0; future < FRESH_FUTURES; future++) search.tryFuture(view, trials, future);
  return compare(...trials).gain;
}

export function checkClaims(rules, races, seed) {
  const { players } = rules.options;
  const strategy = strategyFor(rules);
  let promised = 0;
  let wins = 0;
  for (let race = 0; race < races; race++) {
    const [dice, whims] = [seededChance(seed, Math.floor(race / players)), seededChance(seed, race, 1)];
    const [pro, champion] = ['pro', 'champion'].map((level) => createBot(rules, level, whims));
    const state = rules.start(dice);
    while (!rules.result(state)) {
      const [seat] = rules.waitingOn(state);
      const view = rules.view(state, seat);
      const usual = pro.choose(view);
      const action = seat === race % players ? champion.choose(view, ADVICE) : usual;
      if (!sameJson(action, usual)) promised += promiseOf(rules, strategy, view, [action, usual], whims);
      rules.apply(state, seat, action, dice);
    }
    if (rules.result(state).winners.includes(race % players)) wins++;
  }
  const { winRate: rate, interval } = winRate(wins, races);
  const [gained, low, high] = [rate, ...interval].map((share) => (100 * (share - 1 / players)).toFixed(0));
  return `Advice promised ${((100 * promised) / races).toFixed(0)} points a race, and gained ${gained} (${low} to ${high})`;
}

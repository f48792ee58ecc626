import { chancesOf } from '../../../bots/forecast.ts';
import { favouring, type Strategy } from '../../../bots/strategy.ts';
import type { Rules } from '../../../engine/game.ts';
import { rallyOf } from '../options.ts';
import type { RallyGame, State } from '../types.ts';
import { winnerForecast } from './evaluation.ts';
import { rallyPolicies } from './index.ts';

function isStartOfAttempt({ phase, draft, talk, spoken, ready, boosts, coDriver }: State): boolean {
  const isUntouched = [...spoken, ...boosts].every((count) => count === 0) && !ready[coDriver];
  return phase === 'talk' && draft.length === 0 && talk.length === 0 && isUntouched;
}

export function rallyStrategy(rules: Rules<RallyGame>): Strategy<RallyGame> {
  const winner = winnerForecast(rallyOf(rules.options));
  const policy = rallyPolicies.pro(rules);
  return {
    shortlist: (state, seat, legal, chance) => favouring(policy.choose(state, seat, legal, chance), legal, 1),
    playout: policy,
    isQuiet: isStartOfAttempt,
    horizon: () => 1,
    evaluate(state) {
      const [chance] = chancesOf(winner, state);
      return state.hands.map(() => chance);
    },
    forecasts: { winner },
  };
}

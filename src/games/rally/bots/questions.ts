import { best } from '../../../engine/lists.ts';
import { quotaOf } from '../commit.ts';
import { addUp } from '../resolve.ts';
import type { Action, Question } from '../types.ts';
import { gives } from '../vocabulary.ts';
import { averageOf, chanceOf, spreadOf, together } from './estimate.ts';
import { choicesOf, type Scene } from './plan.ts';

/** The questions about intent that can be put to the next partner round the table who has any left to answer. */
export function nextQuestions({ state }: Scene, legal: readonly Action[]): Question[] {
  const questions = legal.filter((action): action is Question => action.type === 'ask' && action.about === 'intent');
  const players = state.hands.length;
  const next = questions.length > 0 && best(questions, ({ to }) => -((to - state.coDriver + players) % players));
  return questions.filter(({ to }) => next && to === next.to);
}

/** The question whose answer should do most for the Co-driver's own choice, and tell the others most. */
export function bestQuestion(scene: Scene, questions: readonly Question[]): Question {
  const { rally, state, demand, estimates, words, seat } = scene;
  const { to } = questions[0];
  const spread = spreadOf(rally, demand, quotaOf(rally, state.coDriver, to), words[to], together(estimates, to));
  const whole = averageOf(spread).share;
  const others = together(estimates, to, seat);
  const mine = choicesOf(scene, seat).map(({ cards }) => addUp(rally, demand, cards));
  return best(questions, (question) => {
    let value = 0;
    for (const yes of [true, false]) {
      const partner = averageOf(spread, (hint) => gives(hint, question) === yes);
      const likelihood = partner.share / whole;
      if (likelihood < 0.02) return -1;
      const rest = together([others, partner]);
      let chance = 0;
      for (const { totals, free } of mine) chance = Math.max(chance, chanceOf(demand.required, totals, free, rest));
      value += likelihood * (chance - 0.3 * (partner.variance[0] + partner.variance[1] + partner.variance[2]));
    }
    return value;
  });
}

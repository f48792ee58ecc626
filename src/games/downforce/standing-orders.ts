import { best } from '../../engine/lists.ts';
import type { StandingOrder } from '../../engine/standing-order.ts';
import { boardOf } from './board.ts';
import { type Downforce, HOME } from './types.ts';

export const downforceOrders: readonly StandingOrder<Downforce>[] = [
  {
    id: 'bonus',
    question: 'When a power gives your car a move',
    answers: { take: 'Take it, as far as it goes' },
    follow(_answer, { rules, legal, state }) {
      const step = state.phase === 'resolve' && state.agenda.at(-1)?.step;
      if (step === 'follow') {
        const cars = legal.filter(({ type }) => type === 'follow');
        return cars.length === 1 ? cars[0] : undefined;
      }
      if (step !== 'bonus') return undefined;
      const { progress, lapProgress } = boardOf(rules.options.track).track;
      const moves = legal.filter((action) => action.type === 'move');
      return best(moves, ({ to, steps }) => (to === HOME ? Infinity : steps * lapProgress + progress[to]));
    },
  },
];

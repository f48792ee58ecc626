import type { StandingOrder } from '../../engine/standing-order.ts';
import type { Raceway57 } from './types.ts';

export const raceway57Orders: readonly StandingOrder<Raceway57>[] = [
  {
    id: 'wild',
    question: 'When you lose a challenge',
    answers: { always: 'Use a Wild if I hold one', never: 'Take the damage' },
    follow(answer, { state, legal }) {
      if (state.phase.step !== 'damage') return undefined;
      const wild = answer === 'always' ? legal.find(({ type }) => type === 'wild') : undefined;
      return wild ?? legal.find(({ type }) => type === 'take-damage');
    },
  },
];

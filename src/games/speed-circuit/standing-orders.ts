import type { Decision, StandingOrder } from '../../engine/standing-order.ts';
import { goingOf } from './move.ts';
import { raceOf } from './options.ts';
import { routineDrive } from './previews.ts';
import type { Drive, SpeedCircuit } from './types.ts';

export const speedCircuitOrders: readonly StandingOrder<SpeedCircuit>[] = [
  {
    id: 'pay',
    question: 'When wear alone can pay for a corner or for braking',
    answers: { wear: 'Spend wear before dice' },
    follow: (_answer, { state, legal }) =>
      state.phase === 'pay'
        ? legal.find((action) => action.type === 'pay' && !action.roll && !action.mishap)
        : undefined,
  },
  {
    id: 'defend',
    question: 'When a rival tries to pass through',
    answers: { allow: 'Allow it', block: 'Block, and keep my skill' },
    follow(answer, { state, legal }) {
      if (state.phase === 'defend') return legal.find(({ type }) => type === answer);
      const isBlocking = state.phase === 'resist' && answer === 'block';
      return isBlocking ? legal.find((action) => action.type === 'pay' && action.roll === 'dice') : undefined;
    },
  },
  {
    id: 'slipstream',
    question: 'When a slipstream costs nothing',
    answers: { take: 'Take it' },
    follow: (_answer, decision) => freeDrive(decision, { isTowed: true }),
  },
  {
    id: 'drive',
    question: 'When a move costs nothing',
    answers: { free: 'Drive it for me' },
    follow: (_answer, decision) => freeDrive(decision, { isTowed: false }),
  },
];

function freeDrive({ rules, state }: Decision<SpeedCircuit>, { isTowed }: { isTowed: boolean }): Drive | undefined {
  const race = raceOf(rules.options);
  const drive = routineDrive(race, state);
  if (!drive || !state.move) return undefined;
  // A slipstream that is better left untaken is the driver's own call.
  const { spaces, bonus } = goingOf(race, state, state.move);
  return (isTowed ? drive.path.length > spaces : bonus === 0) ? drive : undefined;
}

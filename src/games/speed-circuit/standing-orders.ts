import { best } from '../../engine/lists.ts';
import type { Decision, StandingOrder } from '../../engine/standing-order.ts';
import { racePosition } from '../../track/track.ts';
import { goingOf, traceDrive } from './move.ts';
import { raceOf } from './options.ts';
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
    follow: (_answer, decision) => furthestFreeDrive(decision, { isTowed: true }),
  },
  {
    id: 'drive',
    question: 'When a move costs nothing',
    answers: { free: 'Drive the route that gets furthest' },
    follow: (_answer, decision) => furthestFreeDrive(decision, { isTowed: false }),
  },
];

/** Of the drives with nothing to pay, the one that ends furthest on, and on an arrow if that is level. */
function furthestFreeDrive(
  { rules, state, legal }: Decision<SpeedCircuit>,
  { isTowed }: { isTowed: boolean },
): Drive | undefined {
  const { phase, move } = state;
  if (phase !== 'move' || !move) return undefined;
  const race = raceOf(rules.options);
  const { spaces, bonus } = goingOf(race, state, move);
  if (bonus > 0 !== isTowed) return undefined;
  const free = legal
    .filter((action) => action.type === 'drive')
    .filter(({ blocked, path }) => !blocked && (!isTowed || path.length > spaces))
    .map((drive) => ({ drive, end: traceDrive(race, state, move, drive.path) }))
    .filter(({ end }) => end.bills.length === 0);
  if (free.length === 0) return undefined;
  const worth = ({ end }: (typeof free)[number]): number =>
    racePosition(race.board.track, end.crossesLine ? 1 : 0, end.space) + (end.onArrow ? 0.5 : 0);
  return best(free, worth).drive;
}

import type { Chance } from '../../engine/chance.ts';
import { STEP } from './charts.ts';
import { edgeOn, outcomeOf, roll } from './dice.ts';
import { downforceOf } from './garage.ts';
import { tableFor } from './payments.ts';
import { halt, retire, spin } from './spin.ts';
import type { Move, Payment, Race, State, Table, Tell } from './types.ts';

/** The second stall running, brake failure or engine failure retires a car. */
export const FAILURES_TO_RETIRE = 2;

/** Settles the moving car's first bill. */
export function settle(race: Race, state: State, move: Move, payment: Payment, chance: Chance, tell: Tell): void {
  const index = state.queue[0];
  const car = state.cars[index];
  const { reason, over } = move.bills[0];
  move.bills = move.bills.slice(1);
  car.wear -= payment.wear;
  if (reason === 'corner') {
    car.margin = over;
    car.cornerWear += payment.wear;
    car.cornerRolled ||= payment.roll !== undefined;
  } else if (reason === 'braking') {
    move.brakeWear = payment.wear;
    move.brakeRolled = payment.roll !== undefined;
  } else if (reason === 'lateBraking') {
    car.speed = move.brakeTo ?? car.speed;
    tell?.({ type: 'brake-late', car: index, space: car.space, speed: car.speed });
  }
  tell?.({ type: 'pay', car: index, space: car.space, reason, over, wear: payment.wear });

  let { mishap } = payment;
  if (payment.roll) {
    const table = tableFor(reason, payment.lastResort);
    // A skill point gives the best result without a roll, whatever the downforce.
    const rolled = payment.roll === 'dice' ? roll(edgeOn(table, downforceOf(car)), chance) : null;
    if (!rolled) state.teams[car.seat].skill--;
    const outcome = rolled ? outcomeOf(race.charts, table, rolled.total) : 'good';
    tell?.({ type: 'test', car: index, space: car.space, table, roll: rolled, outcome });
    if (outcome === 'spin') mishap ??= 'spin';
    else if (outcome === 'bad' && table === 'chance') mishap = 'crash';
    else if (outcome === 'bad') {
      if (table === 'brakes' && car.wear === 0) mishap ??= 'spin';
      fail(state, move, table, tell);
    }
  }
  if (car.status === 'out') return;
  if (mishap === 'crash') retire(state, index, 'crash', tell);
  else if (mishap === 'spin') spin(state, index, tell);
}

function fail(state: State, move: Move, table: Table, tell: Tell): void {
  const index = state.queue[0];
  const car = state.cars[index];
  if (table === 'start') {
    if (++car.stalls === FAILURES_TO_RETIRE) retire(state, index, 'stalls', tell);
    else halt(state, index);
  } else if (table === 'brakes') {
    car.wear = Math.max(0, car.wear - 1);
    car.deceleration = damaged(car.deceleration);
    if (++car.brakeFailures === FAILURES_TO_RETIRE) retire(state, index, 'brakes', tell);
  } else if (table === 'acceleration' || table === 'topSpeed') {
    // At 20 below the attempt the car is within its top speed too, so no second test follows.
    car.speed -= STEP;
    move.bills = [];
    car[table] = damaged(car[table]);
    if (++car.engineFailures === FAILURES_TO_RETIRE) retire(state, index, 'engine', tell);
  }
}

function damaged(attribute: number): number {
  return Math.max(STEP, attribute - STEP);
}

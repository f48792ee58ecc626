import { type Charts, type Cost, rowOf } from './charts.ts';
import type { Bill, BillReason, Payment, State, Table } from './types.ts';

/** What has gone towards this corner, or this turn's braking, already. */
export interface Credit {
  readonly wear: number;
  readonly rolled: boolean;
}

export const NO_CREDIT: Credit = { wear: 0, rolled: false };
export const JUST_A_ROLL: readonly Cost[] = [{ wear: 0, roll: true }];
/** A collision is a Chance roll on which even "safe" spins the car. */
const COLLISION: readonly Cost[] = [{ wear: 0, roll: true, mishap: 'spin' }];

const TABLES: Record<BillReason, Table> = {
  start: 'start',
  acceleration: 'acceleration',
  topSpeed: 'topSpeed',
  braking: 'brakes',
  lateBraking: 'brakes',
  corner: 'chance',
  collision: 'chance',
};

export function tableFor(reason: BillReason, lastResort = false): Table {
  return lastResort ? 'chance' : TABLES[reason];
}

/** The chart's choices for a bill, less what has been paid. A choice that the credit makes plainly worse is left out. */
export function costsOf(charts: Charts, { reason, over }: Bill, credit: Credit): readonly Cost[] {
  if (reason === 'collision') return COLLISION;
  if (reason !== 'corner' && TABLES[reason] !== 'brakes') return JUST_A_ROLL;
  const row = rowOf(reason === 'corner' ? charts.cornering : charts.deceleration, over);
  if (credit.wear === 0 && !credit.rolled) return row;
  const owed = row.map(
    ({ wear, roll, mishap }): Cost => ({ wear: Math.max(0, wear - credit.wear), roll: roll && !credit.rolled, mishap }),
  );
  return owed.filter(
    (cost, at) => !owed.some((other, place) => isNoWorse(other, cost) && (place < at || !isNoWorse(cost, other))),
  );
}

function isNoWorse(a: Cost, b: Cost): boolean {
  return a.wear <= b.wear && (!a.roll || b.roll === true) && a.mishap === b.mishap;
}

/** A car that can afford nothing on the chart spends the wear it has and rolls on Chance, and at best it spins. */
export function lastResort(wear: number): Cost {
  return { wear, roll: true, mishap: 'spin' };
}

/** Wherever there is a roll, a skill point may be spent on it. */
export function paymentsFor(costs: readonly Cost[], wear: number, skill: number): Payment[] {
  const payments: Payment[] = [];
  for (const cost of costs) if (cost.wear <= wear) offer(payments, cost, skill);
  if (payments.length > 0) return payments;
  offer(payments, lastResort(wear), skill);
  return payments.map((payment) => ({ ...payment, lastResort: true }));
}

function offer(payments: Payment[], { wear, roll, mishap }: Cost, skill: number): void {
  const add = (payment: Payment): number => payments.push(mishap ? { ...payment, mishap } : payment);
  add(roll ? { type: 'pay', wear, roll: 'dice' } : { type: 'pay', wear });
  if (roll && skill > 0) add({ type: 'pay', wear, roll: 'skill' });
}

/** The credit that the moving car has towards a bill that falls due where it stands. */
export function creditFor({ cars, queue, move }: State, { reason }: Bill): Credit {
  const car = cars[queue[0]];
  if (reason === 'corner') return { wear: car.cornerWear, rolled: car.cornerRolled };
  return reason === 'lateBraking' && move ? { wear: move.brakeWear, rolled: move.brakeRolled } : NO_CREDIT;
}

import { capitalised, counted } from '../../engine/words.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import type { Cost } from './charts.ts';
import { edgeOn, oddsOf } from './dice.ts';
import type { Outlay } from './forecast.ts';
import { downforceOf } from './garage.ts';
import type { Toll } from './lines.ts';
import { paymentsFor, tableFor } from './payments.ts';
import { FAILURES_TO_RETIRE } from './settle.ts';
import type { Bill, Car, CarIndex, Edge, Payment, Race, Table } from './types.ts';

export function percent(share: number): string {
  const exact = share * 100;
  return `${exact < 1 || exact > 99 ? Number(exact.toFixed(1)) : Math.round(exact)}%`;
}

export function billName({ reason, over }: Bill): string {
  if (reason === 'corner') return `Corner, ${over} over`;
  if (reason === 'braking') return `Braking, ${over} over`;
  if (reason === 'lateBraking') return `Late braking, ${over} over`;
  if (reason === 'collision') return 'Collision';
  return reason === 'start' ? 'Flying start' : reason === 'topSpeed' ? 'Over top speed' : 'Over acceleration';
}

/** What the worst line of a table would do to this car. */
function failure(car: Car, table: Table): string {
  if (table === 'chance') return 'crash';
  if (table === 'passThrough') return 'spin and 1 wear';
  const failures = table === 'start' ? car.stalls : table === 'brakes' ? car.brakeFailures : car.engineFailures;
  if (failures + 1 >= FAILURES_TO_RETIRE) return 'retire';
  return table === 'start' ? 'stall' : table === 'brakes' ? 'brake damage' : 'engine damage';
}

/** "68% safe, 27% spin, 5% crash". */
export function oddsInWords(race: Race, car: Car, table: Table, mishap?: Cost['mishap'], edge?: Edge): string {
  const { good, spin, bad } = oddsOf(race.charts, table, edge ?? edgeOn(table, downforceOf(car)));
  const shares: [number, string][] = [
    [mishap ? 0 : good, 'safe'],
    [mishap ? good + spin : spin, mishap ?? 'spin'],
    [bad, failure(car, table)],
  ];
  return shares.flatMap(([share, result]) => (share > 0 ? [`${percent(share)} ${result}`] : [])).join(', ');
}

type Charge = Pick<Toll, 'bill' | 'costs'>;

/** "Corner, 20 over: 1 wear, or a roll (42% safe, 42% spin, 17% crash)." */
export function tollInWords(race: Race, car: Car, { bill, costs }: Charge): string {
  const ways = paymentsFor(costs, car.wear, 0).map(({ wear, roll, mishap, lastResort }) => {
    const odds = roll && `a roll (${oddsInWords(race, car, tableFor(bill.reason, lastResort), mishap)})`;
    return [wear > 0 && `${wear} wear`, odds || (mishap && `a ${mishap}`)].filter(Boolean).join(' and ') || 'free';
  });
  return `${billName(bill)}: ${ways.join(', or ')}.`;
}

export type Tone = 'free' | 'costs' | 'risky';

export function toneOf(car: Car, outlay: Outlay): Tone {
  return outlay.mishap || outlay.rolls > 0 || outlay.wear > car.wear ? 'risky' : outlay.wear > 0 ? 'costs' : 'free';
}

/** The safest way through some tolls in a word or two: the wear, and the chance that every roll comes off. */
export function priceInWords(race: Race, car: Car, tolls: readonly Charge[]): string {
  let wear = 0;
  let safe = 1;
  for (const { bill, costs } of tolls) {
    const payments = paymentsFor(costs, car.wear - wear, 0);
    const payment = payments.find(({ roll }) => !roll) ?? payments[0];
    const table = tableFor(bill.reason);
    if (payment.mishap) return capitalised(payment.mishap);
    wear += payment.wear;
    if (payment.roll) safe *= oddsOf(race.charts, table, edgeOn(table, downforceOf(car))).good;
  }
  if (safe === 1) return wear > 0 ? `${wear} wear` : 'Free';
  return wear > 0 ? `${wear} wear, ${percent(safe)}` : `${percent(safe)} safe`;
}

export function aheadInBrief(car: Car, now: Outlay, ahead: Outlay): string {
  if (now.mishap) return '';
  if (ahead.mishap) return 'too fast';
  if (ahead.rolls > 0 || ahead.wear > car.wear - now.wear) return 'then a roll';
  return ahead.wear > 0 ? `then ${ahead.wear} wear` : 'then clear';
}

export function aheadInWords(now: Outlay, ahead: Outlay): string {
  if (now.mishap) return '';
  if (ahead.mishap) return `The next corner can no longer be made: it ends in a ${ahead.mishap}.`;
  if (ahead.price === 0) return 'The next corner can be made for free.';
  return `The next corner will cost at least ${ahead.wear} wear${ahead.rolls > 0 ? ` and ${counted(ahead.rolls, 'roll')}` : ''}.`;
}

export function paymentName({ wear, roll }: Payment): string {
  if (!roll) return `Pay ${wear} wear`;
  if (roll === 'skill') return wear > 0 ? `${wear} wear and 1 skill` : 'Spend 1 skill';
  return wear > 0 ? `${wear} wear and roll` : 'Roll';
}

export function laneName({ track }: Board, space: Space): string {
  const [section, lane] = track.extents[space].ref;
  const lanes = track.sections[section].length;
  if (lanes === 1) return 'the only lane';
  if (lane === 0 || lane === lanes - 1) return lane === 0 ? 'the left lane' : 'the right lane';
  return lanes === 3 ? 'the middle lane' : `lane ${lane + 1}`;
}

/** Where a car could start from a grid group, as the others stand: "places 2 to 4". */
export function gridPlaces(cars: readonly Car[], car: CarIndex, group: number): string {
  const others = cars.filter((_, index) => index !== car);
  const first = others.filter(({ gridGroup }) => gridGroup < group).length + 1;
  const last = others.filter(({ gridGroup }) => gridGroup <= group).length + 1;
  return first === last ? `place ${first}` : `places ${first} to ${last}`;
}

/** In a pass a skill point does not replace the roll. */
export function passPaymentName(payment: Payment): string {
  return payment.roll === 'skill' ? 'Roll with 1 skill' : paymentName(payment);
}

import type { Seat } from '../../engine/game.ts';
import { capitalised, counted, listed, ordinal } from '../../engine/words.ts';
import { ATTRIBUTES } from './charts.ts';
import { rating } from './garage.ts';
import type { BillReason, CarIndex, Event, Options, Outcome, Retirement, Roll, Table } from './types.ts';

const RISKS: Record<Table, string> = {
  chance: 'the Chance table',
  brakes: 'a brake test',
  acceleration: 'extra acceleration',
  topSpeed: 'extra top speed',
  start: 'a flying start',
  passThrough: 'the Pass Through table',
};

const ENGINE = { good: 'The engine took it.', bad: 'The engine was damaged.' };
const OUTCOMES: Record<Table, Partial<Record<Outcome, string>>> = {
  chance: { good: 'The best result.' },
  brakes: { good: 'The brakes held.', bad: 'The brakes were damaged.' },
  acceleration: ENGINE,
  topSpeed: ENGINE,
  start: { good: 'Away cleanly.', bad: 'Stalled!' },
  passThrough: { good: 'Still pointing the right way.', bad: 'That cost 1 wear too.' },
};

const RETIREMENTS: Record<Retirement, string> = {
  crash: 'crashed out!',
  brakes: 'retired with a second brake failure.',
  engine: 'retired with a second engine failure.',
  stalls: 'retired after stalling twice.',
};

function rolled({ dice, total, edge }: Roll): string {
  return `${listed(dice.map(String))}${edge === 'plain' ? '' : ` with ${capitalised(edge)}`} made ${total}`;
}

function paid(reason: BillReason | 'pass', over: number, wear: number): string | undefined {
  const cost = wear > 0 ? ` for ${wear} wear` : '';
  if (reason === 'corner') return `took the corner ${over} over${cost}.`;
  if (reason === 'braking') return `braked ${over} harder than the car allows${cost}.`;
  if (wear === 0) return undefined;
  return reason === 'pass' ? `slipped through${cost}.` : `spent ${wear} wear on the brakes.`;
}

/** In the past tense, which reads as well after "You" as after a name. */
export function comment(options: Options, event: Event, names: readonly string[]): string | undefined {
  if (event.type === 'result') return `${names[event.seat]} won with ${counted(event.points, 'point')}.`;
  if (event.type === 'plots') {
    const [slowest, fastest] = [Math.min(...event.speeds), Math.max(...event.speeds)];
    const range = slowest < fastest ? ` Plots ran from ${slowest} to ${fastest}.` : '';
    return `Turn ${event.turn}: car ${event.order[0] + 1} led away at ${event.speeds[0]} mph.${range}`;
  }
  if (!('car' in event)) return undefined;
  const deed = deedOf(options, event);
  return deed && `${driverOf(options, event, names)} ${deed}`;
}

export function driverOf(
  { twoCars }: Options,
  { car, seat }: { car: CarIndex; seat?: Seat },
  names: readonly string[],
): string {
  const team = names[seat ?? car];
  return twoCars ? `${team} (car ${car + 1})` : team;
}

export function deedOf(options: Options, event: Event): string | undefined {
  const rival = 'rival' in event ? `car ${event.rival + 1}` : '';
  switch (event.type) {
    case 'built': {
      const figures = ATTRIBUTES.map((attribute) => rating(options.charts, event.build, attribute)).join('/');
      return `built a car of ${figures}${options.wingedCars ? ` with ${capitalised(event.build.downforce)} downforce` : ''}.`;
    }
    case 'promote':
      return `spent 1 wear to move up to grid group ${event.group}.`;
    case 'grid-roll':
      return `rolled ${event.tieBreak ? 'off a tie' : 'for the grid'}: ${rolled(event.roll)}.`;
    case 'grid':
      return 'took pole position.';
    case 'pay':
      return paid(event.reason, event.over, event.wear);
    case 'test':
      if (!event.roll) return `spent a skill point on ${RISKS[event.table]}.`;
      return `risked ${RISKS[event.table]}: ${rolled(event.roll)}. ${OUTCOMES[event.table][event.outcome] ?? ''}`.trim();
    case 'brake-late':
      return event.speed === 0 ? 'braked late to a standstill.' : `braked late to ${event.speed} mph.`;
    case 'slipstream':
      return `slipstreamed car ${event.leader + 1} for ${counted(event.spaces, 'extra space')}.`;
    case 'blocked':
      return 'found every lane blocked.';
    case 'challenge':
      return `tried to pass through ${rival}.`;
    case 'allow':
      return `let ${rival} by.`;
    case 'block':
      return `moved to block ${rival}.`;
    case 'withdraw':
      return 'called off the pass.';
    case 'overtake':
      return `passed ${event.rivals.length > 1 ? 'cars' : 'car'} ${listed(event.rivals.map((car) => String(car + 1)))} for ${ordinal(event.place)}.`;
    case 'collision':
      return 'ran into the car in front.';
    case 'spin':
      return 'spun off!';
    case 'rejoin':
      return 'rejoined the race.';
    case 'wait':
      return 'waited for a gap to rejoin.';
    case 'retire':
      return RETIREMENTS[event.cause];
    case 'lap':
      return event.bonus ? `led lap ${event.lap} for a bonus point.` : undefined;
    case 'finish':
      return `finished ${ordinal(event.place)} for ${counted(event.points, 'point')}.`;
    default:
      return undefined;
  }
}

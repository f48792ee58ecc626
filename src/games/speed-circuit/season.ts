import { best, upTo } from '../../engine/lists.ts';
import { type BoardResult, type Placing, type Scoring, standingsByTotal } from '../../engine/scoring.ts';
import { counted, listed, ordinal } from '../../engine/words.ts';
import { speedCircuit } from './index.ts';
import { raceOf } from './options.ts';
import { BONUS_LAPS, pointsOf, runningOrder } from './scoring.ts';
import type { CarIndex, Event, Options, Retirement, SpeedCircuit, View } from './types.ts';

const RETIREMENTS: Record<Retirement, string> = {
  crash: 'crashed out',
  brakes: 'retired with no brakes',
  engine: 'retired with a blown engine',
  stalls: 'never left the grid',
};

/** The one scoring of a car, whether it raced on a screen or on a board. */
function scored(race: Parameters<typeof pointsOf>[0], car: CarIndex): Omit<Placing, 'seat' | 'car'> {
  const { finish, bonus } = pointsOf(race, car);
  const place = race.lapOrders[race.lapOrders.length - 1].indexOf(car) + 1;
  const led = upTo(BONUS_LAPS).flatMap((lap) => (race.lapOrders[lap]?.[0] === car ? `${lap + 1}` : []));
  const laps = `${led.length > 1 ? 'laps' : 'lap'} ${listed(led)}`;
  return {
    place: place || null,
    score: finish + bonus,
    note: bonus > 0 ? `${finish} + ${bonus} for leading ${laps}` : '',
    feats: bonus > 0 ? [`led ${laps}`] : [],
  };
}

function classify(options: Options, view: View, events: readonly Event[]): Placing[] {
  const order = runningOrder(raceOf(options), view);
  const gained = (car: CarIndex): number =>
    view.cars[car].status === 'finished' ? view.cars[car].gridPlace - order.indexOf(car) - 1 : 0;
  const climber = best(order, gained);
  return order.map((car) => {
    const { seat, gridPlace } = view.cars[car];
    const placing = { seat, car: car - view.cars.findIndex((other) => other.seat === seat), ...scored(view, car) };
    if (gridPlace === 1) placing.feats.unshift('started from pole');
    if (car === climber && gained(car) > 1) placing.feats.push(`came through from ${ordinal(gridPlace)} on the grid`);
    for (const event of events) {
      if (event.type === 'retire' && event.car === car) placing.feats.push(RETIREMENTS[event.cause]);
    }
    return placing;
  });
}

function classifyBoard({ cars, lapLeaders }: BoardResult): Placing[] {
  const finishers = upTo(cars.length).filter((car) => cars[car].finished);
  const retired = upTo(cars.length).filter((car) => !cars[car].finished);
  const leaders = upTo(BONUS_LAPS).map((lap) => [lapLeaders[lap] ?? []].flat());
  const race = { cars, lapOrders: [...leaders, finishers] };
  return [...finishers, ...retired].map((index) => {
    const { seat, car, finished } = cars[index];
    const placing = { seat, car, ...scored(race, index) };
    if (!finished) placing.feats.push('did not finish');
    return placing;
  });
}

export const speedCircuitScoring: Scoring<SpeedCircuit> = {
  game: speedCircuit,
  about:
    "The club's points for each finisher, and one for leading each of the first two laps. A team scores the sum of its cars. Ties go to more wins, then more second places.",
  roundName: 'Round',
  totalName: 'Points',
  isLowestBest: false,
  maxRounds: 24,
  // A club has more members than turn out for any one race.
  maxEntrants: 24,
  hasFixedField: false,
  hasTeams: true,
  reservedOptions: [],
  inWords: (score) => counted(score, 'point'),
  classify,
  board: { bonusLaps: BONUS_LAPS, classify: classifyBoard },
  standings(rounds, entrants) {
    const teams = upTo(entrants).map((seat) => ({ seat }));
    const secondCars = new Set(rounds.flat().flatMap(({ seat, car }) => (car > 0 ? seat : [])));
    const drivers = teams.flatMap(({ seat }) => upTo(secondCars.has(seat) ? 2 : 1).map((car) => ({ seat, car })));
    return [
      { title: 'Drivers', rows: standingsByTotal(rounds, drivers) },
      { title: 'Teams', rows: standingsByTotal(rounds, teams) },
    ];
  },
};

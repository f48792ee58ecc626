import { sum } from '../../engine/lists.ts';
import { isSpace } from '../../track/track.ts';
import { isSealed } from './actions.ts';
import { DOWNFORCES, FASTEST_RATING, STEP } from './charts.ts';
import { pointsIn, ratingsOf, teamSkill } from './garage.ts';
import { type Car, PHASES, type Race, type State } from './types.ts';

function within(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function audit(race: Race, state: State): string | undefined {
  const { phase, teams, cars, queue, move, lapOrders } = state;
  const { players, laps } = race.options;
  const isCar = (car: number): boolean => within(car, 0, cars.length - 1);
  if (teams.length !== players || lapOrders.length !== laps) return 'a team or a lap is missing';
  if (!teams.every(({ skill }) => within(skill, 0, teamSkill(race)))) return 'a team has skill out of range';
  if (phase !== 'entry' && cars.length !== sum(teams.map(({ entry }) => entry))) return 'a car is missing';
  if (!PHASES.includes(phase) || !queue.every(isCar)) return "it is nobody's turn";
  if (queue.length > 0 === (isSealed(state) || phase === 'over')) return 'the queue does not match the phase';
  if ((move !== null) !== (queue.length > 0 && state.turn > 0)) return 'the move does not match the phase';
  if (!lapOrders.flat().every(isCar)) return 'a lap was completed by no car';
  for (const [index, car] of cars.entries()) {
    const fault = faultOf(race, car);
    if (fault) return `car ${index + 1} ${fault}`;
    if ((car.status === 'finished') !== lapOrders[laps - 1].includes(index)) return `car ${index + 1} has no place`;
  }
  // A car that has just passed through another may be asked to settle its braking while still alongside.
  const onRoad = cars.filter(
    (car, index) => car.status === 'running' && !(index === queue[0] && move?.ends && move.tried.length > 0),
  );
  return new Set(onRoad.map((car) => car.space)).size < onRoad.length ? 'two cars share a space' : undefined;
}

function faultOf(race: Race, car: Car): string | undefined {
  const { build } = car;
  const { players, laps } = race.options;
  if (!within(car.seat, 0, players - 1)) return 'has no team';
  if (!isSpace(race.board.track, car.space) || !within(car.lap, 0, laps + 1)) return 'is off the track';
  if (![car.speed, car.plot].every((mph) => within(mph / STEP, 0, FASTEST_RATING / STEP + 1)))
    return 'has no such speed';
  if (!build) return car.status === 'garage' ? undefined : 'was never built';
  if (!DOWNFORCES.includes(build.downforce) || pointsIn(build) !== car.buildPoints) return 'has an illegal build';
  return within(car.wear, 0, ratingsOf(race, build).wear) ? undefined : 'has wear out of range';
}

import type { Seat } from '../../engine/game.ts';
import { sum, upTo } from '../../engine/lists.ts';
import { ATTRIBUTES, type Attribute, type Charts, DOWNFORCES, type Downforce } from './charts.ts';
import type { Build, Car, Race, State, Tell } from './types.ts';

/** For a team's first car and its second. */
export const BUILD_POINTS = [5, 4];
export const MOST_ON_AN_ATTRIBUTE = 2;

export function buildFrom(points: readonly number[], downforce: Downforce): Build {
  const [startSpeed, acceleration, deceleration, topSpeed, wear] = points;
  return { downforce, startSpeed, acceleration, deceleration, topSpeed, wear };
}

export function pointsIn(build: Build): number {
  return sum(ATTRIBUTES.map((attribute) => build[attribute]));
}

const LEVELS = MOST_ON_AN_ATTRIBUTE + 1;
const EVERY_BUILD = DOWNFORCES.flatMap((downforce) =>
  upTo(LEVELS ** ATTRIBUTES.length).map((number) =>
    buildFrom(
      ATTRIBUTES.map((_, place) => Math.floor(number / LEVELS ** place) % LEVELS),
      downforce,
    ),
  ),
);
const BUILDS_OF = upTo(BUILD_POINTS[0] + 1).map((points) => EVERY_BUILD.filter((build) => pointsIn(build) === points));

/** Every point is spent. */
export function possibleBuilds({ options }: Race, points: number): readonly Build[] {
  return options.wingedCars ? BUILDS_OF[points] : BUILDS_OF[points].filter((build) => build.downforce === 'normal');
}

export function rating(charts: Charts, build: Build, attribute: Attribute): number {
  return charts.performance[build.downforce][attribute][build[attribute]];
}

/** What a new car of this build can do, with its wear for the whole race. */
export function ratingsOf({ charts, allowanceLaps }: Race, build: Build): Record<Attribute, number> {
  return {
    startSpeed: rating(charts, build, 'startSpeed'),
    acceleration: rating(charts, build, 'acceleration'),
    deceleration: rating(charts, build, 'deceleration'),
    topSpeed: rating(charts, build, 'topSpeed'),
    wear: rating(charts, build, 'wear') * allowanceLaps,
  };
}

export function downforceOf(car: Car): Downforce {
  return car.build?.downforce ?? 'normal';
}

export function teamSkill({ charts, allowanceLaps }: Race): number {
  return charts.skillPerLap * allowanceLaps;
}

export function start(race: Race): State {
  const { players, twoCars, laps } = race.options;
  const state: State = {
    phase: 'entry',
    turn: 0,
    teams: upTo(players).map(() => ({ entry: twoCars ? 0 : 1, skill: teamSkill(race) })),
    cars: [],
    queue: [],
    move: null,
    spins: 0,
    lapOrders: upTo(laps).map(() => []),
  };
  if (!twoCars) openGarage(state, undefined);
  return state;
}

export function openGarage(state: State, tell: Tell): void {
  state.cars = state.teams.flatMap(({ entry }, seat) => upTo(entry).map((car) => newCar(seat, BUILD_POINTS[car])));
  state.phase = 'garage';
  tell?.({ type: 'entries', cars: state.teams.map(({ entry }) => entry), reveals: upTo(state.teams.length) });
}

export function carToBuild({ cars }: State, seat: Seat): Car | undefined {
  return cars.find((car) => car.seat === seat && car.build === null);
}

export function unveil(race: Race, state: State, tell: Tell): void {
  state.cars.forEach((car, index) => {
    if (!car.build) return;
    Object.assign(car, ratingsOf(race, car.build));
    tell?.({ type: 'built', car: index, build: { ...car.build }, reveals: [car.seat] });
  });
}

function newCar(seat: Seat, buildPoints: number): Car {
  return {
    seat,
    buildPoints,
    build: null,
    status: 'garage',
    startSpeed: 0,
    acceleration: 0,
    deceleration: 0,
    topSpeed: 0,
    wear: 0,
    gridGroup: 0,
    gridRoll: 0,
    gridPlace: 0,
    space: 0,
    lap: 0,
    speed: 0,
    plot: 0,
    onArrow: false,
    margin: 0,
    cornerWear: 0,
    cornerRolled: false,
    towedBy: null,
    spin: 0,
    stalls: 0,
    brakeFailures: 0,
    engineFailures: 0,
  };
}

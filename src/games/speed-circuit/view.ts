import { type Chance, pick } from '../../engine/chance.ts';
import { knowsSecretsOf, type Viewer } from '../../engine/game.ts';
import { isSealed, waitingOn } from './actions.ts';
import { STEP } from './charts.ts';
import { possibleBuilds } from './garage.ts';
import { fastestPlot, isRacing } from './plot.ts';
import type { Car, Move, Race, State, View } from './types.ts';

export function copyCar(car: Car): Car {
  return {
    seat: car.seat,
    buildPoints: car.buildPoints,
    build: car.build,
    status: car.status,
    startSpeed: car.startSpeed,
    acceleration: car.acceleration,
    deceleration: car.deceleration,
    topSpeed: car.topSpeed,
    wear: car.wear,
    gridGroup: car.gridGroup,
    gridRoll: car.gridRoll,
    gridPlace: car.gridPlace,
    space: car.space,
    lap: car.lap,
    speed: car.speed,
    plot: car.plot,
    onArrow: car.onArrow,
    margin: car.margin,
    cornerWear: car.cornerWear,
    cornerRolled: car.cornerRolled,
    towedBy: car.towedBy,
    spin: car.spin,
    stalls: car.stalls,
    brakeFailures: car.brakeFailures,
    engineFailures: car.engineFailures,
  };
}

/** Builds and a move's lists are replaced and never changed, so clones may share them. */
export function clone(state: State): State {
  return {
    phase: state.phase,
    turn: state.turn,
    teams: state.teams.map(({ entry, skill }) => ({ entry, skill })),
    cars: state.cars.map(copyCar),
    queue: state.queue.slice(),
    move: state.move && { ...state.move },
    spins: state.spins,
    lapOrders: state.lapOrders.map((order) => order.slice()),
  };
}

function copyLists(move: Move): void {
  move.path = move.path.slice();
  move.bills = move.bills.map((bill) => ({ ...bill }));
  move.through = move.through.slice();
  move.tried = move.tried.slice();
}

function separateCopy(state: State): State {
  const copy = clone(state);
  for (const car of copy.cars) car.build &&= { ...car.build };
  if (copy.move) copyLists(copy.move);
  return copy;
}

/** The only secrets are the entries, builds or plots of a sealed phase that is still open. */
export function viewOf(state: State, viewer: Viewer): View {
  const { phase, turn, teams, cars, queue, move, spins, lapOrders } = separateCopy(state);
  for (const car of cars) {
    if (knowsSecretsOf(viewer, car.seat)) continue;
    if (phase === 'plot') car.plot = 0;
    if (phase === 'garage') car.build = null;
  }
  if (phase === 'entry') for (const [seat, team] of teams.entries()) if (!knowsSecretsOf(viewer, seat)) team.entry = 0;
  return { viewer, waitingOn: waitingOn(state).slice(), phase, turn, teams, cars, queue, move, spins, lapOrders };
}

/** Rivals who have made their sealed choices are given random ones. */
export function fromView(race: Race, view: View, chance: Chance): State {
  const state = separateCopy(view);
  if (!isSealed(state)) return state;
  const isHidden = (seat: number): boolean => !knowsSecretsOf(view.viewer, seat) && !view.waitingOn.includes(seat);
  if (state.phase === 'entry') {
    for (const [seat, team] of state.teams.entries()) if (isHidden(seat)) team.entry = 1 + chance.below(2);
  }
  for (const car of state.cars) {
    if (!isHidden(car.seat)) continue;
    if (state.phase === 'garage') car.build = pick(possibleBuilds(race, car.buildPoints), chance);
    else if (isRacing(car))
      car.plot = STEP * (1 + chance.below(fastestPlot(race.board, car, car.space, car.speed) / STEP));
  }
  return state;
}

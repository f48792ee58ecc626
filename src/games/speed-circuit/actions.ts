import type { Chance } from '../../engine/chance.ts';
import { NOBODY, ONLY, type Seat, seatsIn } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { MAX_CARS } from './board.ts';
import { FASTEST_RATING, STEP } from './charts.ts';
import { placeOn } from './corners.ts';
import { carToBuild, openGarage, possibleBuilds, unveil } from './garage.ts';
import { callGridRolls, formGroups, PROMOTION_WEAR, promote, rollForGrid, setGrid } from './grid.ts';
import { goingOf, moveChoices, setOff } from './move.ts';
import { declarePass, defend, defender, goForPass, passCosts, resist, withdraw } from './pass-through.ts';
import { costsOf, creditFor, JUST_A_ROLL, paymentsFor } from './payments.ts';
import { carToPlot, fastestPlot, isRacing } from './plot.ts';
import { settle } from './settle.ts';
import { beginTurn, carryOn, freeSpacesInRow, revealPlots } from './turn.ts';
import type { Action, CarIndex, Move, Race, State, Tell } from './types.ts';

const SPEEDS = upTo(FASTEST_RATING / STEP + 2);
/** By car, and then by its fastest plot in steps of 20: the plots open to it. */
const PLOTS = upTo(MAX_CARS).map((car) =>
  SPEEDS.map((fastest) => upTo(fastest).map((below): Action => ({ type: 'plot', car, speed: (below + 1) * STEP }))),
);

export function isSealed({ phase }: State): boolean {
  return phase === 'plot' || phase === 'garage' || phase === 'entry';
}

/** The car that an open decision is about. */
export function carToAct({ phase, queue, move }: State): CarIndex {
  return move && (phase === 'defend' || phase === 'resist') ? defender(move) : queue[0];
}

export function waitingOn(state: State): readonly Seat[] {
  const { phase, cars, teams } = state;
  if (phase === 'over') return NOBODY;
  if (phase === 'entry') return teams.flatMap(({ entry }, seat) => (entry === 0 ? [seat] : []));
  if (!isSealed(state)) return ONLY[cars[carToAct(state)].seat];
  let seats = 0;
  for (const car of cars)
    if (phase === 'plot' ? car.plot === 0 && isRacing(car) : car.build === null) seats |= 1 << car.seat;
  return seatsIn(seats);
}

export function legal(race: Race, state: State, seat: Seat): readonly Action[] {
  const { phase, move } = state;
  if (isSealed(state)) return sealedChoices(race, state, seat);
  if (phase === 'over') return [];
  const index = carToAct(state);
  const { wear, seat: owner } = state.cars[index];
  if (owner !== seat) return [];
  const { skill } = state.teams[seat];
  if (phase === 'promote') return wear >= PROMOTION_WEAR ? [{ type: 'stay' }, { type: 'promote' }] : [{ type: 'stay' }];
  if (phase === 'qualify' || phase === 'resist' || !move) return paymentsFor(JUST_A_ROLL, wear, skill);
  switch (phase) {
    case 'move':
      return moveChoices(race, state, move);
    case 'pay':
      return paymentsFor(costsOf(race.charts, move.bills[0], creditFor(state, move.bills[0])), wear, skill);
    case 'rejoin':
      return freeSpacesInRow(race, state, index).map((space) => ({ type: 'rejoin', space }));
    case 'defend':
      return [{ type: 'allow' }, { type: 'block' }];
    default: {
      const payments = paymentsFor(passCosts(move), wear, skill);
      return move.blocked ? [...payments, { type: 'withdraw' }] : payments;
    }
  }
}

function sealedChoices(race: Race, state: State, seat: Seat): readonly Action[] {
  if (state.phase === 'entry')
    return state.teams[seat].entry > 0 ? [] : [2, 1].map((cars) => ({ type: 'enter', cars }));
  if (state.phase === 'garage') {
    const car = carToBuild(state, seat);
    return car ? possibleBuilds(race, car.buildPoints).map((build) => ({ type: 'build', build })) : [];
  }
  const index = carToPlot(state, seat);
  if (index < 0) return [];
  const car = state.cars[index];
  return PLOTS[index][fastestPlot(race.board, car, car.space, car.speed) / STEP];
}

export function apply(race: Race, state: State, seat: Seat, action: Action, chance: Chance, emit: Tell): void {
  const tell = emit && namingTeams(state, emit);
  if (state.move) return applyToMove(race, state, state.move, action, chance, tell);
  switch (action.type) {
    case 'plot':
      state.cars[action.car].plot = action.speed;
      if (state.cars.some((car) => car.plot === 0 && isRacing(car))) return;
      revealPlots(race, state, tell);
      return carryOn(race, state, tell);
    case 'enter':
      state.teams[seat].entry = action.cars;
      if (state.teams.every(({ entry }) => entry > 0)) openGarage(state, tell);
      return;
    case 'build': {
      const car = carToBuild(state, seat);
      if (car) car.build = action.build;
      if (state.cars.some(({ build }) => build === null)) return;
      unveil(race, state, tell);
      return formGroups(state);
    }
    default:
      return applyToGrid(race, state, action, chance, tell);
  }
}

function applyToGrid(race: Race, state: State, action: Action, chance: Chance, tell: Tell): void {
  if (action.type === 'promote') promote(state, tell);
  if (action.type === 'pay') rollForGrid(state, action, chance, tell);
  state.queue.shift();
  if (state.queue.length === 0 && state.phase === 'promote') callGridRolls(state);
  if (state.queue.length > 0) return;
  setGrid(race, state, chance, tell);
  beginTurn(race, state, tell);
}

function applyToMove(race: Race, state: State, move: Move, action: Action, chance: Chance, tell: Tell): void {
  const index = state.queue[0];
  const car = state.cars[index];
  switch (action.type) {
    case 'drive':
      setOff(race, state, move, action, tell);
      break;
    case 'brake':
      move.brakeTo = action.speed;
      if (goingOf(race, state, move).spaces === 0) setOff(race, state, move, { type: 'drive', path: [] }, tell);
      break;
    case 'rejoin':
      placeOn(race.board, car, action.space);
      tell?.({ type: 'rejoin', car: index, space: car.space });
      break;
    case 'collide':
      move.bills = [{ reason: 'collision', over: 0, after: move.driven }];
      tell?.({ type: 'collision', car: index, space: car.space });
      break;
    case 'pass':
      return declarePass(state, move, action.car, tell);
    case 'allow':
    case 'block':
      return defend(state, move, action.type, tell);
    case 'withdraw':
      withdraw(state, move, tell);
      break;
    case 'pay':
      if (state.phase === 'pay') settle(race, state, move, action, chance, tell);
      else if (state.phase === 'resist') resist(race, state, move, action, chance, tell);
      else {
        goForPass(race, state, move, action, chance, tell);
        state.phase = 'resist';
        if (move.blocked) return;
      }
      break;
    default:
  }
  carryOn(race, state, tell);
}

function namingTeams(state: State, emit: NonNullable<Tell>): Tell {
  return (event) => emit('car' in event ? { ...event, seat: state.cars[event.car].seat } : event);
}

import { sortedBy, upTo } from '../../engine/lists.ts';
import { removeAt } from '../../engine/piles.ts';
import { racePosition, type Space } from '../../track/track.ts';
import { driveOn } from './drive.ts';
import { billsForPlot, isRacing } from './plot.ts';
import { occupyTrack } from './routes.ts';
import { positionOf, resultOf, runningOrder } from './scoring.ts';
import { findTow } from './slipstream.ts';
import { rowOfSpace } from './spin.ts';
import type { Car, CarIndex, Move, Race, State, Tell } from './types.ts';

const NONE: readonly never[] = [];

export function beginTurn(race: Race, state: State, tell: Tell): void {
  for (const car of state.cars) {
    car.plot = 0;
    car.towedBy = null;
  }
  if (state.cars.some(isRacing)) {
    state.turn++;
    state.phase = 'plot';
    return;
  }
  state.phase = 'over';
  const result = tell && resultOf(race, state);
  if (result) tell({ type: 'result', seat: result.winners[0], points: result.scores[result.winners[0]] });
}

/**
 * Leader first. Level cars go by higher plot, then the inside of the next corner. A spun car goes after every car
 * in its row, and after those that spun there before it.
 */
function orderOfMoves(race: Race, { cars }: State): CarIndex[] {
  const { board } = race;
  const positions = cars.map((car) => {
    if (car.status !== 'spun') return positionOf(race, car);
    return Math.min(...rowOfSpace(board, car.space).map((space) => racePosition(board.track, car.lap, space))) - 0.5;
  });
  const whenLevel = (a: Car, b: Car): number =>
    a.status === 'spun' ? a.spin - b.spin : b.plot - a.plot || board.fromInside[a.space] - board.fromInside[b.space];
  return sortedBy(
    upTo(cars.length).filter((car) => isRacing(cars[car])),
    (a, b) => positions[b] - positions[a] || whenLevel(cars[a], cars[b]),
  );
}

export function revealPlots(race: Race, state: State, tell: Tell): void {
  const { cars, turn } = state;
  state.queue = orderOfMoves(race, state);
  for (const car of cars) car.towedBy = findTow(race, state, car);
  tell?.({
    type: 'plots',
    turn,
    order: state.queue.slice(),
    speeds: state.queue.map((car) => cars[car].plot),
    reveals: [...new Set(state.queue.map((car) => cars[car].seat))],
  });
}

export function freeSpacesInRow({ board }: Race, state: State, car: CarIndex): Space[] {
  occupyTrack(board, state, car);
  return rowOfSpace(board, state.cars[car].space).filter((space) => !board.search.isOccupied(space));
}

/** Plays on until somebody has something to decide. */
export function carryOn(race: Race, state: State, tell: Tell): void {
  while (state.queue.length > 0) {
    const move = (state.move ??= beginMove(race, state, tell));
    driveOn(race, state, move, move.bills.length > 0 ? move.bills[0].after : move.path.length, tell);
    if (move.bills.length > 0 || !move.ends) {
      const isSpun = state.cars[state.queue[0]].status === 'spun';
      state.phase = move.bills.length > 0 ? 'pay' : isSpun ? 'rejoin' : 'move';
      return;
    }
    endMove(race, state, move, tell);
  }
  beginTurn(race, state, tell);
}

/** The move that a car would begin with its plot. */
export function newMove(race: Race, car: Car): Move {
  return {
    startedAt: positionOf(race, car),
    lastSpeed: car.speed,
    taken: 0,
    path: NONE,
    driven: 0,
    ends: false,
    bills: billsForPlot(car, car.speed, car.plot),
    brakeTo: null,
    brakeWear: 0,
    brakeRolled: false,
    through: NONE,
    tried: NONE,
    blocked: false,
    passerSkill: false,
  };
}

/** Lapped cars move late in the turn. A spun car whose row they fill lets the first of them go, and is next. */
function giveWayToRow(race: Race, state: State): void {
  const { cars, queue } = state;
  while (cars[queue[0]].status === 'spun' && freeSpacesInRow(race, state, queue[0]).length === 0) {
    const row = rowOfSpace(race.board, cars[queue[0]].space);
    const first = queue.findIndex((car) => cars[car].status === 'running' && row.includes(cars[car].space));
    if (first < 0) return;
    // It stays behind any spun cars that have given way before it.
    let place = first + 1;
    while (place < queue.length && cars[queue[place]].status === 'spun') place++;
    queue.splice(place, 0, queue[0]);
    queue.shift();
  }
}

function beginMove(race: Race, state: State, tell: Tell): Move {
  giveWayToRow(race, state);
  const index = state.queue[0];
  const car = state.cars[index];
  const move = newMove(race, car);
  if (car.status === 'spun' && freeSpacesInRow(race, state, index).length === 0) {
    tell?.({ type: 'wait', car: index, space: car.space });
    return { ...move, bills: NONE, ends: true };
  }
  car.speed = car.plot;
  return move;
}

function endMove(race: Race, state: State, move: Move, tell: Tell): void {
  const index = state.queue[0];
  if (tell) tellOvertaking(race, state, move, tell);
  if (move.taken > 0 || move.brakeTo !== null) state.cars[index].stalls = 0;
  removeAt(state.queue, 0);
  state.move = null;
}

/** A car has been overtaken when it has had its own move and is left behind. */
function tellOvertaking(race: Race, state: State, { startedAt }: Move, tell: NonNullable<Tell>): void {
  const { cars, queue } = state;
  const [car] = queue;
  if (!isRacing(cars[car])) return;
  const rivals = upTo(cars.length).filter((rival) => {
    const position = positionOf(race, cars[rival]);
    return (
      isRacing(cars[rival]) && !queue.includes(rival) && position > startedAt && position < positionOf(race, cars[car])
    );
  });
  if (rivals.length === 0) return;
  tell({ type: 'overtake', car, rivals, space: cars[car].space, place: runningOrder(race, state).indexOf(car) + 1 });
}

import { crossesLine, type Space } from '../../track/track.ts';
import { STEP } from './charts.ts';
import { driveThrough } from './drive.ts';
import { lateBrakingDrives, lateBrakingOver, lateBrakingSpeeds, withLateBraking } from './late-braking.ts';
import { passableCars } from './pass-through.ts';
import {
  blockedDrives,
  fullDrives,
  type Going,
  isBoxedIn,
  occupyTrack,
  searchRoutes,
  type Trace,
  trace,
} from './routes.ts';
import { slipstreamOf } from './slipstream.ts';
import type { Action, Car, Drive, Footing, Move, Race, State, Tell } from './types.ts';

/** Where the rest of the move starts: for a car that is passing through, the space that it has won. */
function footingOf(car: Car, { through }: Move): Footing {
  return through.length === 0 ? car : { space: through[through.length - 1], onArrow: false, margin: 0 };
}

function isOnLastLap({ board, options }: Race, car: Car, from: Space): boolean {
  return car.lap + (crossesLine(board.track, car.space, from) ? 1 : 0) >= options.laps;
}

/** Braking late gives up the slipstream. */
export function goingOf(race: Race, state: State, move: Move): Going {
  const car = state.cars[state.queue[0]];
  const cornerSpeed = move.brakeTo ?? car.speed;
  return {
    speed: car.speed,
    cornerSpeed,
    spaces: cornerSpeed / STEP - move.taken - move.through.length,
    bonus: move.brakeTo === null ? slipstreamOf(race, state, car) : 0,
    lastLap: isOnLastLap(race, car, footingOf(car, move).space),
  };
}

/** What the moving car may do next. `move` may be one that it is only thinking of. */
export function moveChoices(race: Race, state: State, move: Move): Action[] {
  const { board } = race;
  const index = state.queue[0];
  const from = footingOf(state.cars[index], move);
  const going = goingOf(race, state, move);
  occupyTrack(board, state, index);
  searchRoutes(race, from, going);
  if (move.brakeTo !== null) return lateBrakingDrives(board, going);

  const choices: Action[] = fullDrives(board, going);
  if (isBoxedIn(board, from.space)) {
    for (const car of passableCars(race, state, move, from.space, going.spaces)) choices.push({ type: 'pass', car });
    if (move.through.length === 0) choices.push({ type: 'collide' });
  } else if (choices.length === 0) choices.push(...blockedDrives(board));
  for (const speed of lateBrakingSpeeds(board, going, move)) choices.push({ type: 'brake', speed });
  return choices;
}

/** A drive's bills, late braking included, and where it leaves the car. */
export function traceDrive(race: Race, state: State, move: Move, path: readonly Space[]): Trace {
  const car = state.cars[state.queue[0]];
  const traced = trace(race.board, footingOf(car, move), path, goingOf(race, state, move));
  if (move.brakeTo !== null) traced.bills = withLateBraking(traced, lateBrakingOver(car, move.lastSpeed, move.brakeTo));
  return traced;
}

export function setOff(race: Race, state: State, move: Move, { path, blocked }: Drive, tell: Tell): void {
  const index = state.queue[0];
  const { towedBy, space } = state.cars[index];
  if (tell) {
    const spaces = path.length - goingOf(race, state, move).spaces;
    if (spaces > 0 && towedBy !== null) tell({ type: 'slipstream', car: index, leader: towedBy, spaces });
    if (blocked) tell({ type: 'blocked', car: index, space: path.at(-1) ?? space });
  }
  const { bills } = traceDrive(race, state, move, path);
  if (!driveThrough(race, state, move, tell)) return;
  move.path = path;
  move.driven = 0;
  move.bills = bills;
  move.ends = !blocked;
}

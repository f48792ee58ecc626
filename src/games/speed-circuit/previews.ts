import { best } from '../../engine/lists.ts';
import { STEP } from './charts.ts';
import { cheapestLine, FREE, type Outlay, outlayOf, outlookAfter, plotTolls } from './forecast.ts';
import { emptyTrackLines, type Line, lineOfDrive, type Toll } from './lines.ts';
import { moveChoices } from './move.ts';
import type { Action, Car, Drive, Move, Race, State } from './types.ts';

/** A way to drive a move, what it costs now, and the least that the corner after it will then cost. */
export interface Preview {
  readonly line: Line;
  readonly now: Outlay;
  readonly ahead: Outlay;
}

export interface PlotPreview extends Preview {
  readonly speed: number;
  /** The plot's own tolls, then the line's. */
  readonly tolls: readonly Pick<Toll, 'bill' | 'costs'>[];
}

function cheapestAlone(race: Race, car: Car, speed: number): Line {
  const credit = { wear: car.cornerWear, rolled: car.cornerRolled };
  return cheapestLine(race, car, emptyTrackLines(race, car, speed, car.lap === race.options.laps, credit), speed);
}

/** The cheapest line at a speed, if the road is clear. */
export function previewPlot(race: Race, car: Car, speed: number): PlotPreview {
  const line = cheapestAlone(race, car, speed);
  const tolls = [...plotTolls(race, car, car.speed, speed), ...line.tolls];
  return { speed, line, tolls, now: outlayOf(tolls), ahead: outlookAfter(race, car, line, speed) };
}

export interface DrivePreview extends Preview {
  readonly drive: Drive;
  /** The speed that it brakes late to, if it does. */
  readonly brakeTo: number | null;
  /** What to play, in order. */
  readonly actions: readonly Action[];
  /** For choosing among previews, in rough wear. */
  readonly price: number;
}

/** Running up behind a blockage leaves it to be dealt with, and wear that the car lacks must be rolled for. */
const BLOCKAGE = 2.5;
const SHORTFALL = 4;

/** The moving car's drives. With `brakeTo`, those that open up by braking late to that speed. */
export function previewDrives(race: Race, state: State, move: Move, brakeTo = move.brakeTo): DrivePreview[] {
  const car = state.cars[state.queue[0]];
  const planned = { ...move, brakeTo };
  const braking: Action[] = brakeTo !== move.brakeTo && brakeTo !== null ? [{ type: 'brake', speed: brakeTo }] : [];
  return moveChoices(race, state, planned).flatMap((drive) => {
    if (drive.type !== 'drive') return [];
    const line = lineOfDrive(race, state, planned, drive.path);
    const now = outlayOf(line.tolls);
    const ahead = drive.blocked ? FREE : outlookAfter(race, car, line, brakeTo ?? car.speed);
    const shortfall = Math.max(0, now.wear + ahead.wear - car.wear);
    const price = now.price + ahead.price + shortfall * SHORTFALL + (drive.blocked ? BLOCKAGE : 0);
    return [
      { drive, brakeTo, line, now, ahead, price, actions: drive.path.length > 0 ? [...braking, drive] : braking },
    ];
  });
}

/** Of drives at one speed. */
export function cheapestDrive(race: Race, state: State, previews: readonly DrivePreview[]): DrivePreview {
  const car = state.cars[state.queue[0]];
  const lines = previews.map((preview) => ({ ...preview.line, preview }));
  return cheapestLine(race, car, lines, previews[0].brakeTo ?? car.speed).preview;
}

/** The safest drive of all. It brakes late only where that saves more than it costs. */
export function safestDrive(race: Race, state: State, move: Move, legal: readonly Action[]): DrivePreview | undefined {
  const cheapestAt = (brakeTo: number | null): DrivePreview[] => {
    const previews = previewDrives(race, state, move, brakeTo);
    return previews.length > 0 ? [cheapestDrive(race, state, previews)] : [];
  };
  const flatOut = cheapestAt(move.brakeTo);
  if (flatOut.length > 0 && flatOut[0].price <= 1) return flatOut[0];
  const braking = legal.flatMap((action) => (action.type === 'brake' ? cheapestAt(action.speed) : []));
  const lostSpaces = ({ brakeTo }: DrivePreview): number => (state.cars[state.queue[0]].speed - (brakeTo ?? 0)) / STEP;
  return best([...flatOut, ...braking], (each) => -each.price - (each.brakeTo === null ? 0 : 0.5 * lostSpaces(each)));
}

/** The drive to take unasked: one that costs nothing, and leaves the next corner no dearer than a clear road would. */
export function routineDrive(race: Race, state: State): Drive | undefined {
  const { move, phase } = state;
  if (phase !== 'move' || !move || move.taken + move.tried.length > 0) return undefined;
  const previews = previewDrives(race, state, move);
  if (previews.length === 0) return undefined;
  const { drive, now, ahead } = cheapestDrive(race, state, previews);
  if (drive.blocked || now.price > 0) return undefined;
  const car = state.cars[state.queue[0]];
  return ahead.price <= outlookAfter(race, car, cheapestAlone(race, car, car.speed), car.speed).price
    ? drive
    : undefined;
}

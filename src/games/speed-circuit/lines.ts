import { upTo } from '../../engine/lists.ts';
import { oncePer, recentCache } from '../../engine/memo.ts';
import { crossesLine, type Space } from '../../track/track.ts';
import { type Cost, FASTEST_RATING, rowOf, STEP } from './charts.ts';
import { keepsMargin } from './corners.ts';
import { traceDrive } from './move.ts';
import { type Credit, costsOf, NO_CREDIT } from './payments.ts';
import { fullDrives, type Going, searchRoutes, type Trace, trace } from './routes.ts';
import type { Bill, Footing, Move, Race, State } from './types.ts';

/** Speeds in steps of 20, from rest to 20 over the highest rating. */
export const SPEEDS = FASTEST_RATING / STEP + 2;

/** A bill to come, with the chart's choices for it and the space where it falls due. */
export interface Toll {
  readonly bill: Bill;
  readonly costs: readonly Cost[];
  readonly space: Space;
  readonly pastLine: boolean;
}

/** A path with its consequences, for previews and for bots. */
export interface Line {
  readonly path: readonly Space[];
  readonly end: Footing;
  readonly crossesLine: boolean;
  readonly tolls: readonly Toll[];
}

export function lineOf(race: Race, from: Space, path: readonly Space[], traced: Trace, credits: Credits): Line {
  const tolls = traced.bills.map((bill): Toll => {
    const space = bill.after > 0 ? path[bill.after - 1] : from;
    const inThisCorner = bill.reason === 'corner' && keepsMargin(race.board, from, space);
    const credit = bill.reason === 'lateBraking' ? credits.brakes : inThisCorner ? credits.corner : NO_CREDIT;
    return {
      bill,
      costs: costsOf(race.charts, bill, credit),
      space,
      pastLine: crossesLine(race.board.track, from, space),
    };
  });
  return { path, end: traced, crossesLine: traced.crossesLine, tolls };
}

interface Credits {
  readonly corner: Credit;
  readonly brakes: Credit;
}

export function creditsOf({ cars, queue }: State, move: Move): Credits {
  const car = cars[queue[0]];
  return {
    corner: { wear: car.cornerWear, rolled: car.cornerRolled },
    brakes: { wear: move.brakeWear, rolled: move.brakeRolled },
  };
}

/** A path for the moving car, in the traffic as it stands. */
export function lineOfDrive(race: Race, state: State, move: Move, path: readonly Space[]): Line {
  const from = move.through.at(-1) ?? state.cars[state.queue[0]].space;
  return lineOf(race, from, path, traceDrive(race, state, move, path), creditsOf(state, move));
}

/** Every way of standing on a track with no other car on it, numbered, and the lines from each. */
export class EmptyTrack {
  /** Furthest round the lap first. */
  readonly footings: Footing[] = [];
  private readonly race: Race;
  private readonly firstFooting: Int32Array;
  private readonly margins: Int32Array;
  private readonly lines: (readonly Line[] | undefined)[];

  constructor(race: Race) {
    const { track, limit, onward, arrowNext } = race.board;
    this.race = race;
    this.firstFooting = new Int32Array(track.size);
    this.margins = new Int32Array(track.size);
    for (const space of upTo(track.size).sort((a, b) => track.progress[b] - track.progress[a])) {
      const cornerGoesOn = onward[space].some((next) => limit[next] > 0 && keepsMargin(race.board, space, next));
      this.firstFooting[space] = this.footings.length;
      this.margins[space] = cornerGoesOn && limit[space] > 0 ? race.charts.cornering.length : 1;
      for (const onArrow of arrowNext[space] >= 0 ? [false, true] : [false]) {
        for (const row of upTo(this.margins[space])) this.footings.push({ space, onArrow, margin: row * STEP });
      }
    }
    this.lines = Array.from({ length: this.footings.length * SPEEDS * 2 });
  }

  numberOf({ space, onArrow, margin }: Footing): number {
    const margins = this.margins[space];
    return this.firstFooting[space] + (onArrow ? margins : 0) + Math.min((margin / STEP) | 0, margins - 1);
  }

  /** The footing of a car that has been put on a space. */
  placedOn(space: Space): number {
    return this.firstFooting[space] + (this.race.board.startsArrow[space] ? this.margins[space] : 0);
  }

  /** A margin is taken to have been bought with the chart's first choice. May clear the board's search. */
  linesFrom(footing: number, speed: number, lastLap: boolean): readonly Line[] {
    const from = this.footings[footing];
    const mayFinish = lastLap && this.race.board.track.stepsToLine[from.space] <= speed / STEP;
    const key = (footing * SPEEDS + speed / STEP) * 2 + (mayFinish ? 1 : 0);
    return (this.lines[key] ??= this.findLines(from, speed, mayFinish));
  }

  private findLines(from: Footing, speed: number, lastLap: boolean): Line[] {
    const paid = from.margin > 0 ? rowOf(this.race.charts.cornering, from.margin)[0] : { wear: 0 };
    return emptyTrackLines(this.race, from, speed, lastLap, { wear: paid.wear, rolled: paid.roll === true });
  }
}

export function emptyTrackLines(race: Race, from: Footing, speed: number, lastLap: boolean, corner: Credit): Line[] {
  const { board } = race;
  const going: Going = { speed, cornerSpeed: speed, spaces: speed / STEP, bonus: 0, lastLap };
  board.search.clearTrack();
  searchRoutes(race, from, going);
  return fullDrives(board, going).map(({ path }) =>
    lineOf(race, from.space, path, trace(board, from, path, going), { corner, brakes: NO_CREDIT }),
  );
}

/** Keeps something costly for each race, and for later races on the same track with the same laps and charts. */
export function perCourse<Value>(size: number, make: (race: Race) => Value): (race: Race) => Value {
  const recent = recentCache<Value>(size);
  return oncePer((race: Race) => {
    const { track, laps, charts, wingedCars } = race.options;
    return recent(JSON.stringify([track, laps, charts, wingedCars]), () => make(race));
  });
}

export const emptyTrackOf = perCourse(4, (race) => new EmptyTrack(race));

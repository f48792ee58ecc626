import type { Emit, GameEvent, Seat, Viewer } from '../../engine/game.ts';
import type { TrackFile } from '../../track/file.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import type { Attribute, Charts, Cost, Downforce } from './charts.ts';

/** A car's place in `cars`. The number painted on it is one more. */
export type CarIndex = number;

export interface Options {
  readonly players: number;
  readonly track: TrackFile;
  readonly laps: number;
  /** Whether a team may field two cars. */
  readonly twoCars: boolean;
  /** Without wings every car has Normal downforce. */
  readonly wingedCars: boolean;
  readonly charts: Charts;
}

/** The build points on each attribute. */
export type Build = Readonly<Record<Attribute, number>> & { readonly downforce: Downforce };

/** Where a car stands, with what that means for the corner it is in. */
export interface Footing {
  space: Space;
  /** It has followed an arrow from its first space, and the arrow goes on. */
  onArrow: boolean;
  /** The mph over the limit already paid for in this corner. */
  margin: number;
}

/** The attributes are as they stand now, after damage, and `wear` is what is left. They are 0 in the garage. */
export interface Car extends Footing, Record<Attribute, number> {
  seat: Seat;
  buildPoints: number;
  /** Null until it is built, and to rivals until every car is. */
  build: Build | null;
  status: 'garage' | 'running' | 'spun' | 'finished' | 'out';
  gridGroup: number;
  gridRoll: number;
  /** From 1, and 0 until the grid is set. */
  gridPlace: number;
  /** How often it has crossed the line: 0 on the grid, and one more than the race's laps once it has finished. */
  lap: number;
  /** 0 for a car that must start from rest. */
  speed: number;
  /** This turn's written speed. 0 until it is written, and to rivals until all are. */
  plot: number;
  /** What bought the margin. */
  cornerWear: number;
  cornerRolled: boolean;
  /** The car that it began this turn directly behind, if their plots allow a slipstream. */
  towedBy: CarIndex | null;
  /** Which of the race's spins was its latest, from 1. */
  spin: number;
  stalls: number;
  brakeFailures: number;
  engineFailures: number;
}

export interface Team {
  /** The cars it fields. 0 until it has chosen, and to rivals until all have. */
  entry: number;
  skill: number;
}

export type BillReason = 'start' | 'acceleration' | 'topSpeed' | 'braking' | 'lateBraking' | 'corner' | 'collision';

/** Something that a move must settle with wear, dice or skill. */
export interface Bill {
  readonly reason: BillReason;
  /** In mph: the row of the chart. */
  readonly over: number;
  /** The spaces of the path that are driven before it falls due. */
  readonly after: number;
}

/** The move of the car at the head of the queue. Its lists are replaced and never changed. */
export interface Move {
  /** The car's lap and space when the move began, as a race position. */
  startedAt: number;
  lastSpeed: number;
  /** The spaces driven so far. */
  taken: number;
  /** The route being driven, how much of it is behind, and whether the move ends with it. */
  path: readonly Space[];
  driven: number;
  ends: boolean;
  bills: readonly Bill[];
  /** The speed that it has declared it will brake late to. */
  brakeTo: number | null;
  /** What this turn's braking has already cost. */
  brakeWear: number;
  brakeRolled: boolean;
  /** Pass Through: the occupied spaces it has won its way into, the cars it has tried, and the attempt in hand. */
  through: readonly Space[];
  tried: readonly CarIndex[];
  blocked: boolean;
  passerSkill: boolean;
}

export const PHASES = [
  'entry',
  'garage',
  'promote',
  'qualify',
  'plot',
  'rejoin',
  'pay',
  'move',
  'defend',
  'pass',
  'resist',
  'over',
] as const;
export type Phase = (typeof PHASES)[number];

export interface State {
  phase: Phase;
  /** From 1, and 0 before the start. */
  turn: number;
  teams: Team[];
  cars: Car[];
  /** The cars still to act in this step of the grid or this turn, in order. */
  queue: CarIndex[];
  move: Move | null;
  spins: number;
  /** For each lap, the cars that have completed it, in order. The last is the finish. */
  lapOrders: CarIndex[][];
}

export interface View extends State {
  viewer: Viewer;
  waitingOn: Seat[];
}

/** One way to settle a bill, a grid roll or a Pass Through. */
export interface Payment {
  readonly type: 'pay';
  readonly wear: number;
  /** Absent when there is nothing to roll for. */
  readonly roll?: 'dice' | 'skill';
  /** What happens however the roll goes. */
  readonly mishap?: Cost['mishap'];
  /** It can afford nothing on the chart, so the roll is on the Chance table. */
  readonly lastResort?: true;
}

export interface Drive {
  readonly type: 'drive';
  /** The spaces entered, in order. */
  readonly path: readonly Space[];
  /** It ends behind a blockage with movement left. */
  readonly blocked?: true;
}

export type Action =
  | { readonly type: 'enter'; readonly cars: number }
  | { readonly type: 'build'; readonly build: Build }
  | { readonly type: 'plot'; readonly car: CarIndex; readonly speed: number }
  | { readonly type: 'rejoin'; readonly space: Space }
  | { readonly type: 'brake'; readonly speed: number }
  | { readonly type: 'pass'; readonly car: CarIndex }
  | { readonly type: 'promote' | 'stay' | 'collide' | 'allow' | 'block' | 'withdraw' }
  | Drive
  | Payment;

export type Table = 'chance' | 'brakes' | 'acceleration' | 'topSpeed' | 'start' | 'passThrough';
export type Edge = 'plain' | 'advantage' | 'disadvantage';
/** A table's best, middle and worst line. Tables of two lines have no middle. */
export type Outcome = 'good' | 'spin' | 'bad';
export type Retirement = 'crash' | 'brakes' | 'engine' | 'stalls';

export interface Roll {
  readonly edge: Edge;
  readonly dice: number[];
  readonly total: number;
}

export type Event = GameEvent &
  (
    | { type: 'entries'; cars: number[] }
    | { type: 'built'; car: CarIndex; build: Build }
    | { type: 'promote'; car: CarIndex; group: number }
    | { type: 'grid-roll'; car: CarIndex; roll: Roll; tieBreak: boolean }
    | { type: 'grid'; car: CarIndex; order: CarIndex[] }
    /** The cars in the order they will move, and their plots. */
    | { type: 'plots'; turn: number; order: CarIndex[]; speeds: number[] }
    | { type: 'drive'; car: CarIndex; from: Space; path: Space[] }
    | { type: 'pay'; car: CarIndex; space: Space; reason: BillReason | 'pass'; over: number; wear: number }
    /** `roll` is null when a skill point took the place of the dice. */
    | { type: 'test'; car: CarIndex; space: Space; table: Table; roll: Roll | null; outcome: Outcome }
    | { type: 'brake-late'; car: CarIndex; space: Space; speed: number }
    | { type: 'slipstream'; car: CarIndex; leader: CarIndex; spaces: number }
    | { type: 'challenge' | 'allow' | 'block' | 'withdraw'; car: CarIndex; rival: CarIndex; space: Space }
    | { type: 'overtake'; car: CarIndex; rivals: CarIndex[]; space: Space; place: number }
    | { type: 'blocked' | 'collision' | 'spin' | 'rejoin' | 'wait'; car: CarIndex; space: Space }
    | { type: 'retire'; car: CarIndex; space: Space; cause: Retirement }
    | { type: 'lap'; car: CarIndex; lap: number; place: number; bonus: boolean }
    | { type: 'finish'; car: CarIndex; place: number; points: number }
    | { type: 'result'; seat: Seat; points: number }
  ) & {
    /** The team of `car`, so that an event can be put into words on its own. */
    seat?: Seat;
  };

export interface SpeedCircuit {
  options: Options;
  state: State;
  action: Action;
  view: View;
  event: Event;
}

/** What stays the same throughout a race. */
export interface Race {
  readonly options: Options;
  readonly charts: Charts;
  readonly board: Board;
  /** The laps that wear and skill are given for. */
  readonly allowanceLaps: number;
  /** By row of the Cornering Chart, from 0 for none: a rough price in wear, by which routes are compared. */
  readonly cornerPrices: readonly number[];
}

export type Tell = Emit<Event> | undefined;

import type { Emit, GameEvent, Seat, Viewer } from '../../engine/game.ts';
import type { TrackFile } from '../../track/file.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';

export const MAX_CARS = 5;

export type Card = number | 'wild';
export type Resource = 'fuel' | 'suspension' | 'tires';
export type Gauge = Resource | 'chassis';
export type Gauges = Record<Gauge, number>;
/** A car's place in `cars`. The number painted on it is one more. */
export type CarIndex = number;

export interface Options {
  readonly players: number;
  readonly track: TrackFile;
  readonly laps: number;
  readonly dieOnly: boolean;
  readonly characterWilds: boolean;
  readonly teams: boolean;
  readonly challengeFromBehind: boolean;
  readonly shortLimp: boolean;
  readonly slowPits: boolean;
  readonly startingGauges: number;
  /** The number of races in the series. */
  readonly legs: number;
  /** The finishing order of each leg already run. The last sets this race's grid. */
  readonly earlierLegs: readonly (readonly CarIndex[])[];
  readonly deck: readonly { readonly card: Card; readonly copies: number }[];
}

export interface Car extends Gauges {
  seat: Seat;
  space: Space;
  /** How often it has crossed the line: 0 on the grid, and one more than the race's laps once it has finished. */
  lap: number;
  /** From 1, and the same as its starting lane. */
  pit: number;
  hasMoved: boolean;
  hasRedLine: boolean;
  /** 1 for the race's first wreck, 2 for the next; 0 while it is running. */
  wreck: number;
  towed: boolean;
}

export interface MovePhase {
  readonly step: 'move';
  readonly by: 'die' | 'card' | 'swap' | 'limp';
  /** The most steps that may be taken now. */
  readonly allowance: number;
  /** This turn's rolls. More than one is a Red Line. */
  readonly rolls: readonly number[];
  /** The steps taken on earlier legs of a Red Line. */
  readonly stepsTaken: number;
  /** What those legs leave to this one: see route-memory.ts. */
  readonly memory: number;
}

export type Phase =
  | { readonly step: 'choose' }
  | MovePhase
  /** The loser of a challenge may answer with a Wild. */
  | { readonly step: 'damage'; readonly car: CarIndex; readonly points: number }
  /** A team that has lost a car goes down to three cards. */
  | { readonly step: 'discard'; readonly seat: Seat }
  | { readonly step: 'exchange' }
  | { readonly step: 'over'; readonly order: readonly CarIndex[] };

interface OpenFacts {
  round: number;
  /** The last round in which any car got further. */
  lastAdvance: number;
  starter: CarIndex;
  mover: CarIndex;
  phase: Phase;
  cars: Car[];
  discards: Card[];
}

export interface State extends OpenFacts {
  hands: Card[][];
  deck: Card[];
}

export interface View extends OpenFacts {
  viewer: Viewer;
  /** By seat. `cards` is null for a hand that the viewer may not see. */
  hands: { size: number; cards: Card[] | null }[];
  deckSize: number;
}

export interface MoveAction {
  readonly type: 'move';
  readonly to: Space;
  readonly steps: number;
  /** Pays with a Wild. */
  readonly wild?: true;
  /** Rolls again instead of paying. */
  readonly redLine?: true;
  /** The car to challenge or, with `redLine`, to line a challenge up on. */
  readonly challenge?: CarIndex;
}

export type Action =
  | { readonly type: 'roll' | 'limp' | 'pass' | 'wild' | 'take-damage' }
  | { readonly type: 'card'; readonly card: number }
  | { readonly type: 'swap'; readonly card: Card }
  | MoveAction
  | { readonly type: 'service'; readonly repairs: Readonly<Gauges> }
  | { readonly type: 'discard'; readonly cards: readonly Card[] };

export type RollOffFor = 'lanes' | 'start' | 'photo-finish' | 'places';
export type Ending = 'flag' | 'last-running' | 'standstill';

export type Event = GameEvent &
  (
    | { type: 'roll-off'; purpose: RollOffFor; cars: CarIndex[]; dice: number[] }
    | { type: 'green-flag'; pole: CarIndex; car: CarIndex }
    | { type: 'roll'; car: CarIndex; die: number }
    | { type: 'red-line'; car: CarIndex; rolls: number[]; holds: boolean }
    | { type: 'card' | 'swap'; car: CarIndex; card: Card }
    | { type: 'draw'; seat: Seat; cards: Card[] }
    | { type: 'discard'; seat: Seat; cards: Card[] }
    | { type: 'drive'; car: CarIndex; from: Space; path: Space[]; dropsDown: boolean }
    | { type: 'pay'; car: CarIndex; steps: number; resource: Resource; cost: number; wild: boolean }
    | { type: 'run-dry'; car: CarIndex; resource: Resource }
    | { type: 'lap'; car: CarIndex; lap: number }
    | { type: 'finish'; car: CarIndex; past: number }
    | { type: 'lead' | 'pit-in' | 'pass' | 'shrug-off' | 'wreck' | 'tow'; car: CarIndex }
    | { type: 'service'; car: CarIndex; repairs: Gauges }
    | { type: 'challenge'; car: CarIndex; target: CarIndex; dice: [number, number][] }
    | { type: 'damage'; car: CarIndex; points: number }
    | { type: 'win'; car: CarIndex; ending: Ending }
  );

export interface Raceway57 {
  options: Options;
  state: State;
  action: Action;
  view: View;
  event: Event;
}

/** What stays the same throughout a race. */
export interface Race {
  readonly options: Options;
  readonly board: Board;
  /** Every card in play, sorted. */
  readonly cards: readonly Card[];
}

export type Tell = Emit<Event> | undefined;

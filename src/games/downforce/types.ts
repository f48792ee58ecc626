import type { Emit, GameEvent, Seat, Viewer } from '../../engine/game.ts';
import type { TrackFile } from '../../track/file.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';

export const COLOURS = ['black', 'blue', 'green', 'yellow', 'orange', 'red'] as const;
export type Colour = (typeof COLOURS)[number];
/** An index into COLOURS. */
export type Car = number;
export const CARS: readonly Car[] = COLOURS.map((_, car) => car);

export const BASE_POWERS = ['aggressive', 'cunning', 'determined', 'strategic', 'tricky', 'unpredictable'] as const;
export const EXPANSION_POWERS = ['ambitious', 'bold', 'defensive', 'experienced', 'reckless', 'tough'] as const;
export const POWERS = [...BASE_POWERS, ...EXPANSION_POWERS] as const;
export type Power = (typeof POWERS)[number];
/** The powers that give a car a move of its own. */
export type BonusPower = 'ambitious' | 'defensive' | 'determined' | 'reckless' | 'tough';

/** One design of speed card, top line first. */
export interface CardDesign {
  readonly lines: readonly { readonly colour: Colour | 'wild'; readonly value: number }[];
  readonly copies: number;
}

/** An index into the options' deck. The six cars' own cards follow it, in the order of COLOURS. */
export type Card = number;

/** A line of a card. A wild has no car. */
export interface Line {
  readonly car: Car | null;
  readonly value: number;
}

export interface Options {
  readonly players: number;
  readonly track: TrackFile;
  readonly powers: 'all' | 'base' | 'expansion' | 'none';
  readonly twoPowers: boolean;
  readonly oddsBetting: boolean;
  readonly beginner: boolean;
  readonly deck: readonly CardDesign[];
  /** The value of the card that comes with each car. */
  readonly carCard: number;
  /** In millions, by finishing place. `bets` and `odds` have a row for each of the three bets. */
  readonly payouts: {
    readonly prizes: readonly number[];
    readonly bets: readonly (readonly number[])[];
    readonly odds: readonly (readonly number[])[];
  };
  /** The extra spaces that each power gives. Bold's is the highest value that it doubles. */
  readonly amounts: Readonly<Record<BonusPower | 'aggressive' | 'bold', number>>;
}

/** What the options fix for a whole race. */
export interface Race {
  readonly options: Options;
  readonly board: Board;
  /** By card. */
  readonly lines: readonly (readonly Line[])[];
  /** Every card that is dealt from, sorted. */
  readonly deck: readonly Card[];
}

/** Where a car is once it has crossed the finish. */
export const HOME: Space = -1;

/** A way to move the car in question. `bonus` says that this route earns its power's extra move. */
export interface Move {
  readonly type: 'move';
  readonly to: Space;
  readonly steps: number;
  readonly bonus: boolean;
}

/** `skip` is Strategic's line, counted from 0, and `reversed` is Tricky's choice. */
export interface Play {
  readonly type: 'play';
  readonly card: Card;
  readonly skip?: number;
  readonly reversed?: true;
}

export type Action =
  /** With no card, the lowest bid, from a player who must bid and cannot. */
  | { readonly type: 'bid'; readonly card: Card | null }
  | { readonly type: 'pass' }
  | { readonly type: 'keep'; readonly power: Power }
  | Play
  | { readonly type: 'wild'; readonly car: Car }
  | Move
  | { readonly type: 'follow'; readonly car: Car }
  | { readonly type: 'decline' }
  | { readonly type: 'bet'; readonly car: Car };

export interface LineTask {
  readonly step: 'line';
  readonly line: number;
  readonly car: Car;
}

export interface BonusTask {
  readonly step: 'bonus';
  readonly car: Car;
  readonly power: BonusPower;
  readonly spaces: number;
}

/** Something that the card being played has still to do. */
export type Task =
  | LineTask
  | BonusTask
  | { readonly step: 'wild'; readonly line: number }
  | { readonly step: 'follow'; readonly into: Space }
  | { readonly step: 'defend' };

export interface Lot {
  readonly car: Car;
  readonly powers: readonly Power[];
}

/** A revealed bid. A pass has no card and an amount of 0. */
export interface Bid {
  readonly seat: Seat;
  readonly card: Card | null;
  readonly amount: number;
}

export interface Sale extends Lot {
  readonly buyer: Seat | null;
  readonly price: number;
  readonly bids: readonly Bid[];
  readonly tieBreak: 'lines' | 'no-wild' | 'chance' | null;
}

export interface BettingRound<Pick = Car> {
  /** The running order when the bets were made. */
  readonly order: readonly Car[];
  /** By seat. */
  readonly picks: readonly Pick[];
}

export type Phase = 'auction' | 'keep' | 'card' | 'resolve' | 'bet' | 'over';

/** What everyone at the table can see. Read-only lists are replaced and never changed, so clones share them. */
export interface Open {
  phase: Phase;
  /** Pole first. */
  grid: readonly Car[];
  /** The lot being bid for. */
  lot: Lot | null;
  sales: readonly Sale[];
  /** By car. */
  owners: readonly (Seat | null)[];
  /** By seat. */
  powers: readonly (Power | null)[];
  /** By car: its space, or HOME. */
  spaces: Space[];
  /** By car: whether it has left the grid behind by crossing the line. */
  started: boolean[];
  finished: readonly Car[];
  /** How many betting lines the leader has crossed. */
  linesCrossed: number;
  /** Whose turn it is, the card they are resolving and the cars that its wilds have named. */
  active: Seat;
  card: Card | null;
  wilds: readonly Car[];
  /** The next task is last. */
  agenda: Task[];
  discards: readonly Card[];
}

export interface State extends Open {
  /** By seat, sorted. */
  hands: (readonly Card[])[];
  /** By seat: the cards in the hand that everyone has seen. */
  shown: (readonly Card[])[];
  /** By seat: how many cards are still to be drawn, with two players. */
  piles: readonly number[];
  /** The cards that nobody has seen, sorted. */
  bag: readonly Card[];
  bets: readonly BettingRound[];
  /** By seat: a choice that waits for the others'. */
  sealed: readonly (Action | null)[];
  /** The answers to the next task, kept so that routes are searched once. */
  choices: readonly Action[] | null;
}

export interface SeatView {
  handSize: number;
  /** Null when it is hidden from the viewer. */
  hand: Card[] | null;
  shown: Card[];
  pile: number;
  hasChosen: boolean;
  choice: Action | null;
}

export interface View extends Open {
  viewer: Viewer;
  seats: SeatView[];
  /** Rivals' picks are null until the race is over. */
  bets: BettingRound<Car | null>[];
}

export type Event = GameEvent &
  (
    | ({ type: 'lot' } & Lot)
    | ({ type: 'sale' } & Sale)
    | { type: 'keep'; seat: Seat; power: Power }
    | { type: 'green-flag'; seat: Seat; pole: Car }
    | { type: 'card'; seat: Seat; card: Card }
    /** A power that changed how a card is played, rather than moving a car. */
    | { type: 'power'; seat: Seat; power: 'cunning' | 'strategic' | 'tricky' | 'unpredictable'; car: Car | null }
    | { type: 'wild'; seat: Seat; car: Car; line: number }
    /** `line` is null for a power's own move. `path` ends past the line for a car that finishes. */
    | { type: 'move'; car: Car; from: Space; path: Space[]; line: number | null; power: Power | null }
    | { type: 'blocked'; car: Car; space: Space; line: number | null; moved: number; lost: number }
    | { type: 'pass'; car: Car; space: Space; passed: Car[] }
    | { type: 'finish'; car: Car; place: number }
    | { type: 'hand-discarded'; seat: Seat }
    | { type: 'betting-line'; car: Car; bet: number }
    | { type: 'bet'; seat: Seat; car: Car; bet: number }
    | { type: 'stall'; car: Car; space: Space }
    | { type: 'result'; winner: Seat; scores: number[] }
  );

export type Tell = Emit<Event> | undefined;

export interface Downforce {
  options: Options;
  state: State;
  action: Action;
  view: View;
  event: Event;
}

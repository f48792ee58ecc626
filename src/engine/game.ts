import type { Chance } from './chance.ts';
import { upTo } from './lists.ts';

export const GAME_IDS = ['raceway57', 'speed-circuit', 'downforce', 'rally'] as const;
export type GameId = (typeof GAME_IDS)[number];

const MOST_SEATS = 12;

/** Counted from 0. */
export type Seat = number;
/** The referee sees every secret, a spectator none. */
export type Viewer = Seat | 'spectator' | 'referee';

export interface GameEvent {
  readonly type: string;
  /** The only seats that may see this event. Everyone may when it is absent. */
  readonly audience?: readonly Seat[];
  /** The seats whose secrets this event shows to others. No other seat can undo past it. */
  readonly reveals?: readonly Seat[];
}

/** Events are stored as they are, so they must share nothing that the state goes on to change. */
export type Emit<Event = GameEvent> = (event: Event) => void;

export interface Result {
  winners: Seat[];
  /** One for each seat. Higher is better. */
  scores: number[];
}

/** The types that a game brings. All but the state are JSON. */
export interface GameTypes {
  options: { readonly players: number };
  state: unknown;
  action: unknown;
  view: { readonly viewer: Viewer };
  event: GameEvent;
}

/** A game with its options fixed. */
export interface Rules<T extends GameTypes = GameTypes> {
  readonly game: GameId;
  /** Complete, track and cards included: configuring them again gives the same rules. */
  readonly options: T['options'];
  start(chance: Chance, emit?: Emit<T['event']>): T['state'];
  /** Empty only when the game is over. */
  waitingOn(state: T['state']): readonly Seat[];
  /** One action for each distinct outcome. Empty for a seat that is not waited on. */
  legal(state: T['state'], seat: Seat): readonly T['action'][];
  /** Mutates the state and trusts the action. */
  apply(state: T['state'], seat: Seat, action: T['action'], chance: Chance, emit?: Emit<T['event']>): void;
  clone(state: T['state']): T['state'];
  /** Shares nothing with the state. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** Deals what the viewer cannot see at random. Exact, and asks nothing of chance, for the referee. */
  fromView(view: T['view'], chance: Chance): T['state'];
  result(state: T['state']): Result | undefined;
  /** Whether the choices being waited for stay hidden until the last of them is in. */
  isSealed(state: T['state']): boolean;
  /** Whether the seat must be asked even with one legal action, because not asking would show what it holds. */
  mustAsk(state: T['state'], seat: Seat): boolean;
  /** Whether an action cannot be undone, although it rolls nothing and shows no rival's secret. */
  isFinal?(action: T['action']): boolean;
  /** The first invariant that the state breaks (cards conserved, one car to a space, gauges in range), if any. */
  audit(state: T['state']): string | undefined;
  /** An event in plain words, given each seat's name. Undefined for an event that needs no comment. */
  comment(event: T['event'], names: readonly string[]): string | undefined;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  readonly name: string;
  readonly players: { readonly min: number; readonly max: number };
  /** For a game that all win or lose together: the option that sets its level, and the levels from the easiest. */
  readonly cooperative?: { readonly option: string; readonly levels: readonly string[] };
  /** `{ players: 4 }` is enough. Throws an OptionsError that names a bad option. */
  configure(options: unknown): Rules<T>;
}

/** Lists of seats that never change, so that `waitingOn` need make none. */
export const NOBODY: readonly Seat[] = [];
export const ONLY: readonly (readonly Seat[])[] = upTo(MOST_SEATS).map((seat) => [seat]);

const SEAT_SETS = Array<readonly Seat[] | undefined>(1 << MOST_SEATS).fill(undefined);

/** The seats of a set that has one bit for each. */
export function seatsIn(bits: number): readonly Seat[] {
  return (SEAT_SETS[bits] ??= upTo(MOST_SEATS).filter((seat) => bits & (1 << seat)));
}

export function maySee(viewer: Viewer, event: GameEvent): boolean {
  if (event.audience === undefined || viewer === 'referee') return true;
  return viewer !== 'spectator' && event.audience.includes(viewer);
}

/** Whether the viewer is entitled to a seat's secrets. */
export function knowsSecretsOf(viewer: Viewer, seat: Seat): boolean {
  return viewer === seat || viewer === 'referee';
}

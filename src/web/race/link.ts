import type { GameId, GameTypes, Result, Seat } from '../../engine/game.ts';
import type { Driver, TakeBack } from '../../engine/record.ts';
import type { Prompt } from '../../table/table.ts';

/** The race after one move, as one viewer may see it. */
export interface Frame<T extends GameTypes = GameTypes> {
  view: T['view'];
  /** What led here from the frame before. */
  events: readonly T['event'][];
  /** Every event before those. A frame that has it starts the commentary afresh, and is shown without delay. */
  history?: readonly T['event'][];
  waitingOn: readonly Seat[];
  /** The question to the viewer, if there is one. */
  prompt?: Prompt<T>;
  takeBack?: TakeBack['kind'];
  /** On a shared screen: the person who must take the device before their secrets are shown. */
  handOver?: Seat;
  result?: Result;
}

/** The race screen's only connection to a table, local or online. A call that fails rejects with a message to show. */
export interface RaceLink<T extends GameTypes = GameTypes> {
  readonly game: GameId;
  readonly options: T['options'];
  readonly drivers: readonly Driver[];
  /** Sends the present frame, then each later one. Returns a function that stops it. */
  watch(listener: (frame: Frame<T>) => void): () => void;
  play(promptId: number, action: T['action']): Promise<void>;
  takeBack(): Promise<void>;
  /** The screen has room for another frame. A local table paces its bots by this. */
  advance?(): Promise<void>;
  takeSeat?(seat: Seat): Promise<void>;
  /** On a shared screen: makes a move that a person settled earlier, without showing their secrets. */
  playFor?(seat: Seat, action: T['action']): Promise<void>;
  /** Plays on until a person is needed or the race is over. */
  skipAhead?(): Promise<void>;
}

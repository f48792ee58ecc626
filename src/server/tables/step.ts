// What is stored about a table. Its first step holds the charter, and every later one what a single request changed.
import type { GameId, GameTypes, Seat } from '../../engine/game.ts';
import type { Entry, RaceRecord } from '../../engine/record.ts';
import type { Orders } from '../../engine/standing-order.ts';
import type { Clock, Deadlines } from '../../table/clock.ts';
import type { ChatLine, SeatInfo } from '../protocol.ts';
import type { Holder } from '../tokens.ts';

export const STEPS_VERSION = 1;

/** What is fixed when a table is made. */
export interface Charter {
  version: typeof STEPS_VERSION;
  game: GameId;
  options: GameTypes['options'];
  clock: Clock | null;
  hints: boolean;
  autoStart: boolean;
  host: Holder;
  /** Never sent. Tokens for repeated requests and the rematch's id are derived from it. */
  secret: string;
  /** The season that this is a round of. */
  season?: string;
}

/** A seat and whoever is in it. */
export interface Place extends SeatInfo {
  holder?: Holder;
  orders?: Orders;
}

export interface Step {
  charter?: Charter;
  places?: Record<Seat, Place>;
  opening?: RaceRecord['opening'];
  entries?: Entry[];
  deadlines?: Deadlines;
  chat?: ChatLine;
  rematch?: string;
  /** The new host, when a season changes organiser during one of its rounds. */
  host?: Holder;
  /** The table was closed before its race ended, and takes no more moves. */
  isAbandoned?: true;
  /** Who asked for this step, if it is one that could be repeated for ever. */
  aside?: Holder;
}

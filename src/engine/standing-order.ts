import type { GameTypes, Rules, Seat } from './game.ts';

/** A routine question that a player can answer once for the whole race, so that nobody waits for them. */
export interface StandingOrder<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly question: string;
  /** The words for each answer, by its id. */
  readonly answers: Readonly<Record<string, string>>;
  /** The legal action that carries an answer out, or undefined if this is not the order's question. */
  follow(answer: string, decision: Decision<T>): T['action'] | undefined;
}

export interface Decision<T extends GameTypes = GameTypes> {
  readonly rules: Rules<T>;
  readonly state: T['state'];
  readonly seat: Seat;
  readonly legal: readonly T['action'][];
}

/** One seat's answers, by the order's id. The seat is asked whatever is left out. */
export type Orders = Readonly<Record<string, string>>;

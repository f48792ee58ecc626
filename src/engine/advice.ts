import type { GameTypes, Seat } from './game.ts';

/** A choice put into words, with what to point at. It is JSON. */
export interface Advice {
  /** Such as "Plot 120". */
  readonly label: string;
  /** What it costs and what it leads to, in the game's own terms. */
  readonly reason: string;
  /** Where cars would go, each from the space where it stands. A single space points at a car. */
  readonly routes?: readonly (readonly number[])[];
  /** The cards that it takes from the hand. */
  readonly cards?: readonly (number | string)[];
}

/** Explains a legal action. The state was rebuilt from the seat's view, so rivals' secrets in it are guesses. */
export type Adviser<T extends GameTypes = GameTypes> = (
  state: T['state'],
  seat: Seat,
  action: T['action'],
  names: readonly string[],
) => Advice;

/** Joins the sentences that apply. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

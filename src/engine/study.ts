import type { GameTypes, Result, Rules } from './game.ts';

/** Win rates among entrants (cars, players, attempts) that are grouped by something they had or did. */
export interface Breakdown {
  readonly title: string;
  /** Who is counted, and what counts as a win. */
  readonly note: string;
  /** Its labels have an order of their own, as grid places do. Otherwise the best comes first. */
  readonly isOrdered?: boolean;
}

/** A whole number that a race has at most one of. */
export interface Measure {
  readonly title: string;
  readonly unit: string;
}

/** Where an observer writes down what it sees. */
export interface Notes<Breakdowns extends string = string, Measures extends string = string> {
  entrant(breakdown: Breakdowns, label: string, won: boolean): void;
  measure(measure: Measures, value: number): void;
  incident(kind: IncidentKind, space: number): void;
}

export const INCIDENT_KINDS = ['blocks', 'passes', 'challenges', 'spins', 'crashes'] as const;
export type IncidentKind = (typeof INCIDENT_KINDS)[number];

/** Follows one race. It must not change the state, which changes under it as the race goes on. */
export interface Observer<T extends GameTypes = GameTypes> {
  event?(event: T['event']): void;
  /** After each action. */
  step?(): void;
  finish(result: Result): void;
}

/** What the lab counts in one game. */
export interface Study<
  T extends GameTypes = GameTypes,
  Breakdowns extends string = string,
  Measures extends string = string,
> {
  readonly breakdowns: Readonly<Record<Breakdowns, Breakdown>>;
  readonly measures: Readonly<Record<Measures, Measure>>;
  /** What each kind of incident on the track means in this game. */
  readonly incidents: Partial<Record<IncidentKind, string>>;
  /** Called for each race, with its opening state. */
  observe(rules: Rules<T>, state: T['state'], notes: Notes<Breakdowns, Measures>): Observer<T>;
}

/** Counts how often a new leader takes over. A tie changes nothing. */
export function leadCounter(): { see(positions: readonly number[]): void; changes(): number } {
  let leader = -1;
  let changes = 0;
  return {
    see(positions) {
      const furthest = Math.max(...positions);
      const first = positions.indexOf(furthest);
      if (first === leader || positions.lastIndexOf(furthest) !== first) return;
      if (leader >= 0) changes++;
      leader = first;
    },
    changes: () => changes,
  };
}

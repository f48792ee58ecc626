// What a game brings to a championship. Its `season.ts` fills this in.
import type { Game, GameTypes, Seat } from './game.ts';
import { sum } from './lists.ts';

/** A seat's first car or its second, counted from 0. */
export interface SeatCar {
  seat: Seat;
  car: number;
}

/** One line of a round's result. Its score is stored, so a later rule fix cannot rewrite a season. */
export interface Placing extends SeatCar {
  /** From 1. Null for a car that was not classified. */
  place: number | null;
  score: number;
  /** How the score came about. */
  note: string;
  /** For the report: phrases in the past tense that follow the driver's name. */
  feats: string[];
}

/** A round's placings, best first. */
export type Placings = readonly Placing[];

export interface Standing {
  seat: Seat;
  /** Absent for a whole team. */
  car?: number;
  /** From 1. Those whom nothing separates share one. */
  rank: number;
  /** For each round so far, and null for one that was missed. */
  scores: (number | null)[];
  total: number;
  wins: number;
}

export interface Standings {
  title: string;
  rows: Standing[];
}

/** A race run on a real board. */
export interface BoardResult {
  /** Every starter, with the finishers in their order. */
  cars: readonly (SeatCar & { finished: boolean })[];
  /** Who led each lap, as indexes into `cars`. */
  lapLeaders: readonly (number | null)[];
}

export interface Scoring<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** The scoring in a sentence or two. */
  readonly about: string;
  /** What the game calls a round, and a total. */
  readonly roundName: string;
  readonly totalName: string;
  readonly isLowestBest: boolean;
  readonly maxRounds: number;
  readonly maxEntrants: number;
  /** Whether the same drivers must start every round. */
  readonly hasFixedField: boolean;
  /** Whether entrants are teams, whose drivers have names and a table of their own. */
  readonly hasTeams: boolean;
  /** The options that a season sets itself, or cannot score. */
  readonly reservedOptions: readonly string[];
  /** A score with its unit. */
  inWords(score: number): string;
  /** A round's options, where the earlier rounds bear on them. */
  carryOver?(options: T['options'], earlier: readonly Placings[], rounds: number): T['options'];
  /** From the referee's view of a finished race, and its events. */
  classify(options: T['options'], view: T['view'], events: readonly T['event'][]): Placing[];
  /** Present in a game whose results can be typed in. */
  readonly board?: { readonly bonusLaps: number; classify(result: BoardResult): Placing[] };
  /** The first table decides the title. */
  standings(rounds: readonly Placings[], entrants: number): Standings[];
}

/** The highest total leads. A tie goes to more wins, then more second places, and so on. */
export function standingsByTotal(
  rounds: readonly Placings[],
  contenders: readonly Pick<Standing, 'seat' | 'car'>[],
): Standing[] {
  const lastPlace = Math.max(1, ...rounds.map((placings) => placings.length));
  const rows = contenders.map((contender) => {
    const { seat, car } = contender;
    const own = rounds.map((all) => all.filter((one) => one.seat === seat && (car === undefined || one.car === car)));
    const scores = own.map((placings) => (placings.length > 0 ? sum(placings.map(({ score }) => score)) : null));
    const total = sum(scores.map((score) => score ?? 0));
    const finishes = Array.from({ length: lastPlace }, () => 0);
    for (const { place } of own.flat()) if (place !== null) finishes[place - 1]++;
    return { standing: { ...contender, scores, total, wins: finishes[0] }, merits: [total, ...finishes] };
  });
  const gap = (a: (typeof rows)[number], b: typeof a): number =>
    a.merits.map((merit, at) => b.merits[at] - merit).find((difference) => difference !== 0) ?? 0;
  rows.sort(gap);
  return rows.map((row) => ({ ...row.standing, rank: rows.findIndex((other) => gap(other, row) === 0) + 1 }));
}

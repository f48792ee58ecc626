// What a game brings to a championship. Its `season.ts` fills this in.
import type { Game, GameTypes, Seat } from './game.ts';
import { upTo } from './lists.ts';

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
  const tallies = contenders.map((contender) => {
    const standing: Standing = { ...contender, rank: 1, scores: rounds.map(() => null), total: 0, wins: 0 };
    // The total, and then how often each place was taken.
    return { standing, merits: upTo(lastPlace + 1).fill(0) };
  });
  const bySeat: (typeof tallies | undefined)[] = [];
  for (const tally of tallies) (bySeat[tally.standing.seat] ??= []).push(tally);
  rounds.forEach((placings, round) => {
    for (const { seat, car, place, score } of placings) {
      for (const { standing, merits } of bySeat[seat] ?? []) {
        if (car !== (standing.car ?? car)) continue;
        standing.scores[round] = (standing.scores[round] ?? 0) + score;
        merits[0] = standing.total += score;
        if (place !== null) merits[place]++;
        standing.wins = merits[1];
      }
    }
  });
  tallies.sort((a, b) => gap(a.merits, b.merits));
  return tallies.map(({ standing, merits }, at) => {
    const ahead = tallies[at - 1];
    standing.rank = at > 0 && gap(ahead.merits, merits) === 0 ? ahead.standing.rank : at + 1;
    return standing;
  });
}

/** Negative if the first is ahead, by the first merit on which the two differ. */
function gap(first: readonly number[], second: readonly number[]): number {
  const at = first.findIndex((merit, index) => merit !== second[index]);
  return at < 0 ? 0 : second[at] - first[at];
}

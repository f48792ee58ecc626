import { upTo } from '../../../engine/lists.ts';
import { recentCache } from '../../../engine/memo.ts';
import { crossesLine, type Space } from '../../../track/track.ts';
import { HIGHEST_ROLL } from '../phases.ts';
import { possibleRepairs } from '../pit-stop.ts';
import { costOfSteps, FULL, isLimping, limpAllowance, RESOURCES } from '../resources.ts';
import { mayStopOn, searchFrom } from '../steps.ts';
import type { Car, Race, Resource } from '../types.ts';

/** The three resources as one number, three bits each, in the order of RESOURCES. */
const TANKS = 512;
/** Further out than this, one lap is like the next. */
const HORIZON = 4;
/** What a space past the line is worth, in turns: it decides a close finish. */
const SPACE_PAST_LINE = 0.06;
/** For a roll that leaves no move at all. */
const STUCK = 1000;

interface Stop {
  readonly to: Space;
  readonly steps: number;
  readonly crosses: boolean;
}

type Tanks = Pick<Car, Resource>;

function packed({ fuel, suspension, tires }: Tanks): number {
  return fuel | (suspension << 3) | (tires << 6);
}

const ALL_TANKS: readonly Tanks[] = upTo(TANKS).map((bits) => ({
  fuel: bits & 7,
  suspension: (bits >> 3) & 7,
  tires: bits >> 6,
}));
const RUNNING = upTo(TANKS).filter((tanks) => !isLimping(ALL_TANKS[tanks]));
const LIMPING = upTo(TANKS).filter((tanks) => isLimping(ALL_TANKS[tanks]));

/** The expected turns to the flag for a lone car that only rolls the die, worked backwards from the finish. */
export class SolvedTrack {
  private readonly race: Race;
  private readonly pit: number;
  private readonly stops: readonly Stop[][];
  /** By crossings of the line still to make, then by space and tanks. */
  private readonly layers: Float32Array[];

  constructor(race: Race, pit: number) {
    const { track, pastLine } = race.board;
    this.race = race;
    this.pit = pit;
    this.stops = upTo(track.size).map((space) => this.stopsFrom(space));
    const finished = new Float32Array(track.size * TANKS);
    pastLine.forEach((past, space) => finished.fill(-SPACE_PAST_LINE * past, space * TANKS, (space + 1) * TANKS));
    this.layers = [finished];
  }

  turnsLeft(crossingsLeft: number, space: Space, tanks: Tanks): number {
    const layer = Math.max(0, Math.min(crossingsLeft, HORIZON));
    while (this.layers.length <= layer) this.layers.push(this.solveLap(this.layers[this.layers.length - 1]));
    const turns = this.layers[layer][space * TANKS + packed(tanks)];
    if (crossingsLeft <= HORIZON) return turns;
    const lap = this.layers[HORIZON][TANKS - 1] - this.layers[HORIZON - 1][TANKS - 1];
    return turns + (crossingsLeft - HORIZON) * lap;
  }

  /** Where one roll can end further on, shortest first. */
  private stopsFrom(from: Space): Stop[] {
    const { board } = this.race;
    const search = board.shortestRoutes;
    search.clearTrack();
    searchFrom(search, from, 0, HIGHEST_ROLL);
    const stops = new Map<Space, Stop>();
    for (let route = 1; route < search.count; route++) {
      const to = search.space[route];
      const isLevel = board.track.progress[to] === board.track.progress[from];
      if (isLevel || stops.has(to) || !mayStopOn(board, this.pit, to)) continue;
      stops.set(to, { to, steps: search.steps[route], crosses: crossesLine(board.track, from, to) });
    }
    return [...stops.values()];
  }

  private solveLap(nextLap: Float32Array): Float32Array {
    const { track, pit } = this.race.board;
    const lap = new Float32Array(track.size * TANKS);
    for (const space of upTo(track.size).sort((a, b) => track.progress[b] - track.progress[a])) {
      const turns = lap.subarray(space * TANKS, (space + 1) * TANKS);
      this.solveDriving(this.stops[space], lap, nextLap, turns);
      if (pit[space] === this.pit) this.solveService(turns);
    }
    return lap;
  }

  private solveDriving(stops: readonly Stop[], lap: Float32Array, nextLap: Float32Array, turns: Float32Array): void {
    const { board, options } = this.race;
    const bestSoFar = new Float32Array(TANKS).fill(STUCK);
    let next = 0;
    for (let roll = 1; roll <= HIGHEST_ROLL; roll++) {
      for (; next < stops.length && stops[next].steps <= roll; next++) {
        const { to, steps, crosses } = stops[next];
        const after = crosses ? nextLap : lap;
        const shift = 3 * RESOURCES.indexOf(board.resource[to]);
        const cost = costOfSteps(steps);
        const paid = to * TANKS - (cost << shift);
        for (const tanks of RUNNING) {
          if (((tanks >> shift) & 7) >= cost && after[paid + tanks] < bestSoFar[tanks])
            bestSoFar[tanks] = after[paid + tanks];
        }
        if (steps > limpAllowance(options)) continue;
        for (const tanks of LIMPING) bestSoFar[tanks] = Math.min(bestSoFar[tanks], after[to * TANKS + tanks]);
      }
      for (const tanks of RUNNING) turns[tanks] += (1 + bestSoFar[tanks]) / HIGHEST_ROLL;
    }
    for (const tanks of LIMPING) turns[tanks] = 1 + bestSoFar[tanks];
  }

  /** Service only raises gauges, so fuller tanks are settled first. */
  private solveService(turns: Float32Array): void {
    for (let tanks = TANKS - 2; tanks >= 0; tanks--) {
      for (const repairs of possibleRepairs(this.race.options, { ...ALL_TANKS[tanks], chassis: FULL })) {
        turns[tanks] = Math.min(turns[tanks], 1 + turns[tanks + packed(repairs)]);
      }
    }
  }
}

const solved = recentCache<SolvedTrack[]>(4);

/** One for each pit number, from pit 1. Each is solved when first asked and kept across races. */
export function solvedTracks(race: Race): (pit: number) => SolvedTrack {
  const { track, shortLimp, slowPits } = race.options;
  const byPit = solved(JSON.stringify([track, shortLimp, slowPits]), () => []);
  return (pit) => (byPit[pit] ??= new SolvedTrack(race, pit));
}

import { sum } from '../../../engine/lists.ts';
import { recentCache } from '../../../engine/memo.ts';
import { type Downforce, STEP } from '../charts.ts';
import { BUILD_POINTS, downforceOf, possibleBuilds, ratingsOf, teamSkill } from '../garage.ts';
import { gridGroupFor } from '../grid.ts';
import { perCourse } from '../lines.ts';
import type { Engine } from '../plot.ts';
import type { Build, Car, Race } from '../types.ts';
import { SolvedTrack, type Spec } from './solved-track.ts';

/** A longer race is driven as if it were this long, with wear and skill in proportion. */
const MOST_LAPS = 3;
const MOST_WEAR = 18;
const MOST_SKILL = 6;
/** Above this many spaces, tables are cut down to keep their size in bounds. */
const LARGE_TRACK = 350;
/** What starting one grid group further up is worth in traffic, in turns. */
const GRID_GROUP = 0.25;
/** The builds that are tried again with each other downforce. */
const SHORTLIST = 2;

function specOf(engine: Engine, downforce: Downforce, covers: Pick<Spec, 'wear' | 'skill' | 'laps'>): Spec {
  const { startSpeed, acceleration, deceleration, topSpeed } = engine;
  return {
    startSpeed,
    acceleration,
    deceleration,
    topSpeed,
    downforce,
    brakeFailures: 0,
    engineFailures: 0,
    ...covers,
  };
}

function lapsToSolve({ board, options }: Race): number {
  return Math.min(options.laps, board.track.size > LARGE_TRACK ? 2 : MOST_LAPS);
}

const tables = perCourse(2, () => ({
  whole: recentCache<SolvedTrack>(8),
  damaged: recentCache<SolvedTrack>(48),
  latest: new Map<number, SolvedTrack>(),
}));

/** The track solved for a car as it is now. A damaged car is rare, and gets a smaller table. */
export function solvedFor(race: Race, car: Car): SolvedTrack {
  const { whole, damaged, latest } = tables(race);
  const { brakeFailures, engineFailures } = car;
  const downforce = downforceOf(car);
  let key = (downforce.charCodeAt(0) * 3 + brakeFailures) * 3 + engineFailures;
  for (const mph of [car.startSpeed, car.acceleration, car.deceleration, car.topSpeed]) key = key * 16 + mph / STEP;
  const known = latest.get(key);
  if (known) return known;
  const isWhole = brakeFailures + engineFailures === 0;
  const skill = Math.min(teamSkill(race), isWhole && race.board.track.size <= 3 * LARGE_TRACK ? MOST_SKILL : 1);
  const wear = Math.min(MOST_WEAR, Math.max(...race.charts.performance[downforce].wear) * race.allowanceLaps);
  const spec = { ...specOf(car, downforce, { wear, skill, laps: lapsToSolve(race) }), brakeFailures, engineFailures };
  const solved = (isWhole ? whole : damaged)(String(key), () => new SolvedTrack(race, spec));
  // Looking a table up by number is much quicker than the caches, which decide what is kept.
  if (latest.size >= 8) latest.clear();
  latest.set(key, solved);
  return solved;
}

export interface RatedBuild {
  readonly build: Build;
  /** A coarse estimate of the turns that the race takes alone, allowing for the grid. */
  readonly turns: number;
}

/** Solves one lap without skill, which stands in as wear, and averages over ways of starting a flying lap. */
function rateBuilds(race: Race): RatedBuild[][] {
  const { board, options, allowanceLaps } = race;
  const share = (amount: number): number => Math.min(MOST_WEAR + MOST_SKILL, amount / options.laps);
  const perLap = (wearRating: number): number => share(wearRating * allowanceLaps + teamSkill(race) / 2);
  const laps = new Map<string, SolvedTrack>();
  const rate = (build: Build): RatedBuild => {
    const car = ratingsOf(race, build);
    const { wear: wearRatings, startSpeed } = race.charts.performance[build.downforce];
    const key = [car.acceleration, car.deceleration, car.topSpeed, build.downforce].join();
    const covers = { wear: Math.ceil(perLap(Math.max(...wearRatings))), skill: 0, laps: 1 };
    const solved =
      laps.get(key) ?? new SolvedTrack(race, specOf({ ...car, startSpeed: startSpeed[1] }, build.downforce, covers));
    laps.set(key, solved);
    const wear = Math.round(perLap(wearRatings[build.wear]));
    const lapAt = (speed: number): number =>
      sum(
        board.grid
          .slice(0, 8)
          .map((space) => solved.turns(solved.toMove(2, solved.empty.placedOn(space), speed), wear, 0)),
      ) / 8;
    const flying = (lapAt(100) + lapAt(120) + lapAt(140)) / 3;
    const grid = gridGroupFor(car.startSpeed) * GRID_GROUP;
    return { build, turns: 1 + lapAt(car.startSpeed) + (options.laps - 1) * flying + grid };
  };
  const quickestFirst = (rated: RatedBuild[]): RatedBuild[] => rated.sort((a, b) => a.turns - b.turns);
  return BUILD_POINTS.map((points) => {
    const builds = possibleBuilds(race, points);
    const normal = quickestFirst(builds.filter(({ downforce }) => downforce === 'normal').map(rate));
    const winged = normal
      .slice(0, options.wingedCars ? SHORTLIST : 0)
      .flatMap(({ build }) => [rate({ ...build, downforce: 'strong' }), rate({ ...build, downforce: 'weak' })]);
    return quickestFirst([...normal, ...winged]);
  });
}

const ratings = perCourse(8, rateBuilds);

/** The quickest first. */
export function rankedBuilds(race: Race, points: number): readonly RatedBuild[] {
  return ratings(race)[BUILD_POINTS.indexOf(points)];
}

/** For a newcomer: the quickest build that has a point on both acceleration and brakes, with wings for grip. */
export function recommendedBuild(race: Race, points: number): Build {
  const ranked = rankedBuilds(race, points);
  const { build } = ranked.find((each) => each.build.acceleration > 0 && each.build.deceleration > 0) ?? ranked[0];
  return { ...build, downforce: race.options.wingedCars ? 'strong' : 'normal' };
}

import { best } from '../../../engine/lists.ts';
import { ATTRIBUTES, DOWNFORCES } from '../charts.ts';
import { BUILD_POINTS, rating } from '../garage.ts';
import { gridGroupFor } from '../grid.ts';
import type { Build, CarIndex, Race, State } from '../types.ts';
import { Judge } from './judge.ts';
import { rankedBuilds, solvedFor } from './workshop.ts';

/** In turns for each lap: what a grid group is worth beyond the pro's reckoning. Clear air saves wear all race. */
const CLEAR_AIR = 0.2;
/** With the bots' own four, as many tables as the workshop keeps. */
const OTHER_TABLES = 4;

export function turnsWith(race: Race, { build, turns }: { build: Build; turns: number }): number {
  const group = gridGroupFor(rating(race.charts, build, 'startSpeed'));
  return turns + CLEAR_AIR * Math.min(3, race.options.laps) * group;
}

export function championBuild(race: Race, points: number): Build {
  return best(rankedBuilds(race, points), (rated) => -turnsWith(race, rated)).build;
}

/** Builds that differ only in wear share a table. */
function tableKey(build: Build | null): number {
  let key = DOWNFORCES.indexOf(build?.downforce ?? 'normal');
  for (const attribute of ATTRIBUTES) if (attribute !== 'wear') key = key * 3 + (build?.[attribute] ?? 0);
  return key;
}

export type JudgeOf = (state: State, car: CarIndex) => Judge;

/**
 * The search judges every car, but a large field has more builds than there is time or room to solve. The rest
 * borrow the first car's table.
 */
export function judgesFor(race: Race): JudgeOf {
  let usual: number[] | undefined;
  return (state, index) => {
    usual ??= BUILD_POINTS.flatMap((points) => [rankedBuilds(race, points)[0].build, championBuild(race, points)]).map(
      tableKey,
    );
    const { cars } = state;
    const key = tableKey(cars[index].build);
    if (index < OTHER_TABLES || usual.includes(key)) return new Judge(race, state, index);
    const others = new Set(cars.map(({ build }) => tableKey(build)).filter((each) => !usual?.includes(each)));
    const lender = [...others].indexOf(key) < OTHER_TABLES ? cars[index] : cars[0];
    return new Judge(race, state, index, solvedFor(race, lender));
  };
}
